package games.referee.infra;

import java.util.Map;

/** Settings under which AWS's tools hold no real keys and look for none. */
final class AwsCli {
    static final Map<String, String> OFFLINE = Map.of(
            "AWS_ACCESS_KEY_ID", "dummy",
            "AWS_SECRET_ACCESS_KEY", "dummy",
            "AWS_DEFAULT_REGION", "eu-west-1",
            "AWS_ENDPOINT_URL", "http://127.0.0.1:1",
            "AWS_EC2_METADATA_DISABLED", "true");

    private AwsCli() {}
}
