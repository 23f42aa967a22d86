"""The least that a Python function does: fetch an event, parse it, and post an answer."""

import http.client
import json
import os

runtime = http.client.HTTPConnection(os.environ["AWS_LAMBDA_RUNTIME_API"])
while True:
    runtime.request("GET", "/2018-06-01/runtime/invocation/next")
    invocation = runtime.getresponse()
    answer = json.dumps({"fields": len(json.loads(invocation.read()))}).encode()
    request_id = invocation.getheader("Lambda-Runtime-Aws-Request-Id")
    runtime.request("POST", f"/2018-06-01/runtime/invocation/{request_id}/response", answer)
    runtime.getresponse().read()
