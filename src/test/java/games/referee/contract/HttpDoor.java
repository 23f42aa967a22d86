package games.referee.contract;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;

public record HttpDoor(String url) implements Door {

    @Override
    public boolean carries(Request request) {
        return true;
    }

    @Override
    public Reply send(Request request) {
        RequestSpecification specification = RestAssured.given().urlEncodingEnabled(false);
        if (request.body().length > 0) {
            specification.contentType("application/octet-stream").body(request.body());
        }
        String query = request.query().isEmpty() ? "" : "?" + request.query();
        Response response = specification.request(request.method(), url + request.path() + query);
        return Reply.of(response.statusCode(), response.contentType(), response.asByteArray());
    }
}
