package games.referee.contract;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import games.referee.api.Judge;
import games.referee.support.Lambda;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/** The one set of cases, which every door must pass in every build. */
public enum Contract {
    /** Once for each kind of door. */
    WHOLE,
    /** For another way to start or to reach a door that has had the whole: the cases about how a request travels. */
    WIRE;

    private static final List<Case> ALL = Stream.of(
                    RoundCases.all(),
                    MatchCases.all(),
                    GestureCases.all(),
                    TurnCases.all(),
                    ReplayCases.all(),
                    AuditCases.all(),
                    ReadingCases.all(),
                    SampleCases.all(),
                    StandingsCases.all(),
                    FileCases.all(),
                    ReconstructCases.all(),
                    EngineCases.all(),
                    EnvelopeCases.all())
            .flatMap(cases -> cases)
            .toList();

    public Stream<Case> cases() {
        if (this == WHOLE) {
            return ALL.stream();
        }
        Set<Request.Outline> seen = new HashSet<>();
        return Stream.concat(
                EnvelopeCases.onTheWire(),
                ALL.stream().filter(each -> seen.add(each.request().outline())));
    }

    public Stream<DynamicNode> at(Door door) {
        return cases().filter(each -> door.carries(each.request()))
                .map(each -> dynamicTest(each.request().toString(), () -> {
                    try {
                        each.check().accept(door.send(each.request()));
                    } catch (AssertionError failure) {
                        throw new AssertionError(each.request() + ": " + failure.getMessage(), failure);
                    }
                }));
    }

    /** Both doors of one function. The template's kind of gateway stands for the others, which differ only in the wire. */
    public Stream<DynamicNode> at(Judge judge, Lambda lambda) {
        Stream<DynamicNode> gateways = Stream.of(GatewayDoor.Style.values()).map(style -> {
            Contract part = style == GatewayDoor.Style.HTTP_API ? this : WIRE;
            return dynamicContainer(style.name(), part.at(new GatewayDoor(judge, lambda, style)));
        });
        return Stream.of(at(new InvokeDoor(judge, lambda)), gateways, InvokeCases.at(judge, lambda))
                .flatMap(nodes -> nodes);
    }
}
