package games.referee.image;

import com.oracle.svm.core.annotate.Alias;
import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** A zip that is packed in any other way is refused before this. The other ways would need libraries of their own. */
@TargetClass(className = "org.apache.commons.compress.archivers.zip.ZipFile")
final class OnlyDeflate {

    @Alias
    native InputStream getRawInputStream(ZipArchiveEntry entry) throws IOException;

    @Substitute
    InputStream getInputStream(ZipArchiveEntry entry) throws IOException {
        InputStream raw = getRawInputStream(entry);
        return entry.getMethod() == ZipEntry.STORED ? raw : new InflaterInputStream(raw, new Inflater(true), 8192);
    }
}
