package games.referee.contract;

import games.referee.support.Http;

public record HttpDoor(Http http, String url) implements Door {

    @Override
    public boolean carries(Request request) {
        return true;
    }

    @Override
    public Reply send(Request request) {
        String query = request.query().isEmpty() ? "" : "?" + request.query();
        Http.Response response =
                http.send(request.method(), url + request.path() + query, "application/octet-stream", request.body());
        return Reply.of(
                response.status(), response.contentType(), response.body().bytes());
    }
}
