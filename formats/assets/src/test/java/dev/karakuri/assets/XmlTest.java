package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.PropertyList;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.XmlElement;
import dev.karakuri.testkit.Damage;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlTest {
    private static final String PLIST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
            <plist version="1.0"><dict><!-- note -->
              <key>a&amp;b</key><array><integer> 3 </integer><real>-1.5e1</real><true/><false/></array>
              <key>name</key><string><![CDATA[<顔>]]></string>
              <key>odd</key><real>nan</real>
            </dict></plist>
            """;

    private static JsonTree plist(byte[] bytes) throws AssetException {
        return PropertyList.read(XmlElement.parse(Text.decode(bytes), "a.plist"));
    }

    private static JsonTree plist(String text) throws AssetException {
        return plist(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aPropertyListIsATreeWithLines() throws AssetException {
        JsonTree root = plist("\uFEFF\r\n" + PLIST.replace("\n", "\r\n"));
        assertThat(root.get("a&b").asList()).map(JsonTree::toString).containsExactly("3", "-15", "true", "false");
        assertThat(root.get("name").asString()).isEqualTo("<顔>");
        assertThatThrownBy(() -> root.get("odd").asFloat())
                .hasMessage("a.plist: line 7: odd: is \"nan\"; need a number");
    }

    @Test
    void anElementKeepsItsAttributesInOrder() throws AssetException {
        XmlElement child = XmlElement.parse("<a>\n<b y='1' x='&lt;'> t </b></a>", "a.pex")
                .children()
                .get(0);
        assertThat(child.name() + child.attributes() + child.text() + child.line())
                .isEqualTo("b{y=1, x=<}t2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<!DOCTYPE a [<!ENTITY e 'x'>]><plist>&e;</plist>|declares entities",
                "<plist><dict>|cut short",
                "<plist></dict>|not valid XML",
                "<plist/><plist/>|not valid XML",
                "<svg/>|need plist",
                "<plist/>|holds 0 values",
                "<plist><dict><true/></dict></plist>|where a key belongs",
                "<plist><dict><key>a</key></dict></plist>|has no value"
            })
    void aFaultIsNamedWithItsLine(String text, String cause) {
        assertThatThrownBy(() -> plist(text)).hasMessageContainingAll("a.plist: line 1", cause);
    }

    @Test
    void depthIsLimited() {
        assertThatThrownBy(() -> plist("<a>".repeat(100_000))).hasMessageContaining("deeper than the limit of 64");
    }

    @Test
    void anyDamageGivesATreeOrOurException() {
        Damage.everyByte(PLIST.getBytes(StandardCharsets.UTF_8), bytes -> {
            try {
                plist(bytes);
            } catch (AssetException e) {
                assertThat(e.file()).isEqualTo("a.plist");
            }
        });
    }
}
