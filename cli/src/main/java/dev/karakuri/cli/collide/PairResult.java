package dev.karakuri.cli.collide;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.Contact;
import dev.karakuri.collision.Move;
import dev.karakuri.collision.Placement;

/** How B meets A. The normal and the separating move are B's way out. */
final class PairResult {
    final boolean hit;
    final Box boxOverlap = new Box();
    final Contact contact = new Contact();
    private final Move separation = new Move();

    PairResult(Placement a, Placement b) {
        a.frame(boxOverlap).overlap(b.frame(new Box()), boxOverlap);
        hit = b.contact(a, contact);
        b.separation(a, separation);
    }

    ObjectNode json() {
        ObjectNode node = JsonNodeFactory.instance.objectNode().put("hit", hit);
        node.set("area", Numbers.json(contact.area()).get(0));
        node.set("boxOverlap", boxOverlap.isEmpty() ? node.nullNode() : Numbers.json(box()));
        node.set("contact", hit ? Numbers.json(contact.x(), contact.y()) : node.nullNode());
        node.set("normal", hit ? Numbers.json(contact.normalX(), contact.normalY()) : node.nullNode());
        node.set("separation", hit ? Numbers.json(separation.x(), separation.y()) : node.nullNode());
        return node;
    }

    String text() {
        if (!hit) {
            return boxOverlap.isEmpty()
                    ? "miss: the boxes do not overlap"
                    : "miss: the boxes overlap at " + Numbers.text(box()) + ", but no pixels do";
        }
        return String.join(
                "\n",
                "hit",
                "  area         " + Numbers.text(contact.area()),
                "  box overlap  " + Numbers.text(box()),
                "  contact      " + Numbers.text(contact.x(), contact.y()),
                "  normal       " + Numbers.text(contact.normalX(), contact.normalY()),
                "  separation   " + Numbers.text(separation.x(), separation.y()));
    }

    private double[] box() {
        return new double[] {boxOverlap.x(), boxOverlap.y(), boxOverlap.width(), boxOverlap.height()};
    }
}
