package games.referee.contract;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import games.referee.api.Judge;
import games.referee.support.Lambda;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;

/** The one set of cases, which every door must pass in every build. */
public final class Contract {

    private Contract() {}

    public static Stream<Case> cases() {
        return Stream.of(
                        RoundCases.all(),
                        MatchCases.all(),
                        GestureCases.all(),
                        TurnCases.all(),
                        ReplayCases.all(),
                        AuditCases.all(),
                        SampleCases.all(),
                        FileCases.all(),
                        ReconstructCases.all(),
                        EngineCases.all(),
                        EnvelopeCases.all())
                .flatMap(cases -> cases);
    }

    public static Stream<DynamicNode> at(Door door) {
        return cases().filter(each -> door.carries(each.request()))
                .map(each -> dynamicTest(each.request().toString(), () -> {
                    Reply reply = door.send(each.request());
                    try {
                        each.check().accept(reply);
                    } catch (AssertionError failure) {
                        throw new AssertionError(each.request() + ": " + failure.getMessage(), failure);
                    }
                }));
    }

    /** Both doors of one function. */
    public static Stream<DynamicNode> at(Judge judge, Lambda lambda) {
        Stream<DynamicNode> gateways = Stream.of(GatewayDoor.Style.values())
                .map(style ->
                        DynamicContainer.dynamicContainer(style.name(), at(new GatewayDoor(judge, lambda, style))));
        return Stream.of(at(new InvokeDoor(judge, lambda)), gateways, InvokeCases.at(judge, lambda))
                .flatMap(nodes -> nodes);
    }
}
