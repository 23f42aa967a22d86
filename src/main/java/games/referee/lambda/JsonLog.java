package games.referee.lambda;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.arc.profile.IfBuildProfile;
import io.quarkus.bootstrap.logging.InitialConfigurator;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.logging.Handler;
import org.jboss.logmanager.ExtFormatter;
import org.jboss.logmanager.ExtLogRecord;

/** Logs in Lambda's JSON form. Quarkus's extension for this would read its many settings at every cold start. */
@Singleton
@IfBuildProfile("lambda")
class JsonLog extends ExtFormatter {

    void install(@Observes StartupEvent start) {
        for (Handler console : InitialConfigurator.DELAYED_HANDLER.getHandlers()) {
            console.setFormatter(this);
        }
    }

    @Override
    public String format(ExtLogRecord record) {
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("timestamp", record.getInstant().toString())
                .put(
                        "level",
                        record.getLevel().getName().replace("SEVERE", "ERROR").replace("WARNING", "WARN"))
                .put("requestId", record.getMdc("AWSRequestId"))
                .put("message", formatMessage(record));
        if (record.getThrown() != null) {
            StringWriter trace = new StringWriter();
            record.getThrown().printStackTrace(new PrintWriter(trace));
            line.put("stackTrace", trace.toString());
        }
        return line + "\n";
    }
}
