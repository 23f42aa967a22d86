package games.referee.contract;

/** A way to reach the judges. */
public interface Door {

    boolean carries(Request request);

    Reply send(Request request);
}
