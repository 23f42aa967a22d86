package games.referee.image;

import io.quarkus.runtime.ImageMode;
import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.SmallRyeConfigBuilderCustomizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Shortens the list of settings that Quarkus goes through, several times at each cold start, in search of unknown ones
 * and of the keys of maps. A setting that has a default is neither. It is still looked up by name, and can still be set.
 */
public final class KnownSettings implements SmallRyeConfigBuilderCustomizer {

    @Override
    public void configBuilder(SmallRyeConfigBuilder builder) {
        // The build has to see every name, to record it.
        if (ImageMode.current() == ImageMode.NATIVE_RUN) {
            builder.withInterceptors(new Unlisted(builder.getDefaultValues().keySet()));
            // The build has recorded the image's own file, and there is no other to look for.
            builder.setAddDefaultSources(false).setAddSystemSources(true);
        }
    }

    private record Unlisted(Set<String> withDefaults) implements ConfigSourceInterceptor {
        @Override
        public ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
            return context.proceed(name);
        }

        @Override
        public Iterator<String> iterateNames(ConfigSourceInterceptorContext context) {
            List<String> listed = new ArrayList<>();
            context.iterateNames().forEachRemaining(name -> {
                boolean hasMapKey = name.indexOf('"') >= 0;
                if (hasMapKey || !withDefaults.contains(name)) {
                    listed.add(name);
                }
            });
            return listed.iterator();
        }
    }
}
