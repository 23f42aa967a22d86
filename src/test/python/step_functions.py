"""Serves moto on loopback, with a function's invocations passed on to Lambda's emulator.

Usage: step_functions.py PORT EMULATOR_URL CALLS_FILE

Each call that a state machine makes is added to the file as a line of JSON, away from what moto's own threads print.
Faults are staged for black players with these names: "Throttled" is turned away twice, "Broken" fails any
invocation that it is in, "Hurried" gets a budget of 1 ms at first, and S3 denies the answers beside "Unsaved".
"""

import collections
import copy
import http.client
import io
import json
import logging
import os
import sys
import threading
import urllib.parse

port, emulator, calls_file = int(sys.argv[1]), urllib.parse.urlsplit(sys.argv[2]), sys.argv[3]
# The port on which moto's interpreter calls other services.
os.environ["MOTO_PORT"] = str(port)

import botocore.session
from moto.core import DEFAULT_ACCOUNT_ID
from moto.core.config import default_user_config
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from moto.stepfunctions.parser.asl.component.state.exec.state_map.iteration.distributed_iteration_component import (
    DistributedIterationComponent as DistributedMap,
)
from moto.stepfunctions.parser.asl.component.state.exec.state_task.service.state_task_service_aws_sdk import (
    StateTaskServiceAwsSdk as SdkTask,
)
from werkzeug import Request, Response, run_simple


def operation_of(task):
    service = botocore.session.get_session().get_service_model(task._get_boto_service_name())
    action = task.resource.api_action
    return service.operation_model(action[0].upper() + action[1:])


# moto has code to translate an SDK task's request and response as AWS does, but never calls it.
SdkTask._normalise_parameters = lambda task, request: task._to_boto_request(request, operation_of(task).input_shape)
SdkTask._normalise_response = lambda task, reply: task._from_boto_response(reply, operation_of(task).output_shape)

batcher = {}
run_items = DistributedMap._map_run


def without_batcher(creation):
    """moto's grammar has no ItemBatcher, so it is taken out of the definition, and run_batches does its work."""
    definition = json.loads(creation["definition"])
    for state in definition["States"].values():
        batcher.update(state.pop("ItemBatcher", {}))
    return {**creation, "definition": json.dumps(definition)}


def selected(env, selector, index, row):
    frame = env.open_inner_frame()
    frame.states.reset(env.states.get_input())
    frame.states.context_object.context_object_data["Map"] = {"Item": {"Index": index, "Value": row}}
    frame.stack.append(env.states.get_input())
    selector.eval(frame)
    env.delete_frame(frame)
    return frame.stack[-1]


def run_batches(component, env, eval_input):
    """As AWS documents it: each item is selected first, and a batch ends at its count or at its bytes."""
    def value_at(path):
        return env.states.get_input()[path.removeprefix("$.")]

    shared = {
        name.removesuffix(".$"): value_at(value) if name.endswith(".$") else value
        for name, value in batcher["BatchInput"].items()
    }
    batches = []
    for index, row in enumerate(env.stack.pop()):
        item = selected(env, eval_input.item_selector, index, row)
        if (
            not batches
            or len(batches[-1]["Items"]) == value_at(batcher["MaxItemsPerBatchPath"])
            or len(json.dumps([batches[-1], item], separators=(",", ":"))) > batcher["MaxInputBytesPerBatch"]
        ):
            batches.append({"BatchInput": copy.deepcopy(shared), "Items": []})
        batches[-1]["Items"].append(item)
    eval_input.item_selector = None
    env.stack.append(batches)
    run_items(component, env, eval_input)


DistributedMap._map_run = run_batches

default_user_config["stepfunctions"]["execute_state_machine"] = True
moto = DomainDispatcherApplication(create_backend_app)
invocations = collections.Counter()
noting = threading.Lock()
# The emulator takes one invocation at a time.
invoking = threading.Lock()


def note(action, resource, **more):
    with noting, open(calls_file, "a") as calls:
        print(json.dumps({"action": action, "resource": resource, **more}), file=calls)


def invoke(function, payload):
    region = os.environ["AWS_DEFAULT_REGION"]
    note("lambda:InvokeFunction", f"arn:aws:lambda:{region}:{DEFAULT_ACCOUNT_ID}:function:{function}", payload=payload)
    games = {game.get("blackName"): game for game in (payload if isinstance(payload, list) else [payload])}
    with invoking:
        invocations.update(games.keys())
        if "Throttled" in games and invocations["Throttled"] <= 2:
            headers = {"X-Amzn-ErrorType": "TooManyRequestsException", "X-Amzn-RequestId": "throttled"}
            return Response('{"message": "Rate Exceeded."}', 429, headers)
        if "Broken" in games:
            return Response('{"errorType": "Runtime.ExitError"}', 200, {"X-Amz-Function-Error": "Unhandled"})
        if "Hurried" in games and invocations["Hurried"] == 1:
            games["Hurried"]["budgetMs"] = 1
        connection = http.client.HTTPConnection(emulator.netloc)
        connection.request("POST", emulator.path, json.dumps(payload))
        answer = connection.getresponse()
        return Response(answer.read(), answer.status)


def route(request):
    if request.headers.get("X-Amz-Target", "").endswith(".CreateStateMachine"):
        body = json.dumps(without_batcher(json.loads(request.get_data()))).encode()
        request.environ.update({"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))})
        return moto
    # The interpreter signs with a key of its own, which tells its calls from the test's.
    if "Credential=ak/" not in request.headers.get("Authorization", ""):
        return moto
    if request.path.endswith("/invocations"):
        return invoke(request.path.split("/")[3], json.loads(request.get_data()))
    body = request.get_data()
    request.environ["wsgi.input"] = io.BytesIO(body)
    if "X-Amz-Target" in request.headers:
        note("states:" + request.headers["X-Amz-Target"].split(".")[1], json.loads(body)["mapRunArn"])
        return moto
    note(f"s3:{request.method.title()}Object", "arn:aws:s3:::" + request.path[1:])
    if b'"Unsaved"' in body:
        denial = "<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"
        return Response(denial, 403, {"X-Amz-Request-Id": "denied"})
    return moto


logging.getLogger("werkzeug").setLevel(logging.WARNING)
run_simple("127.0.0.1", port, lambda environ, start: route(Request(environ))(environ, start), threaded=True)
