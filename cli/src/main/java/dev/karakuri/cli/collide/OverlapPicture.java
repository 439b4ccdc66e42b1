package dev.karakuri.cli.collide;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.Contact;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Two sprites with their frames, the overlap of their boxes in yellow, their shared pixels in red, and the normal. */
final class OverlapPicture {
    static final int SHARED = 0xFFFF2D55;

    private static final Color BACKGROUND = new Color(0x232733);
    private static final Color FRAME = new Color(0x6B7390);
    private static final Color BOX = new Color(0xFFD24A);
    private static final int MARGIN = 16;
    private static final int WANTED_SIDE = 640;
    private static final int LONGEST_SIDE = 4096;
    private static final int ARROW = 44;

    private final BufferedImage canvas;
    private final Graphics2D pen;
    private final AffineTransform view = new AffineTransform();

    private OverlapPicture(Box first, Box second) {
        Rectangle2D world = rectangle(first).createUnion(rectangle(second));
        double side = Math.max(world.getWidth(), world.getHeight());
        double zoom = side > LONGEST_SIDE ? LONGEST_SIDE / side : Math.max(1, Math.floor(WANTED_SIDE / side));
        canvas = new BufferedImage(
                (int) Math.ceil(world.getWidth() * zoom) + 2 * MARGIN,
                (int) Math.ceil(world.getHeight() * zoom) + 2 * MARGIN,
                BufferedImage.TYPE_INT_RGB);
        view.translate(MARGIN - Math.floor(world.getX() * zoom), MARGIN - Math.floor(world.getY() * zoom));
        view.scale(zoom, zoom);
        pen = canvas.createGraphics();
        pen.setColor(BACKGROUND);
        pen.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    static ArgbImage draw(Placement a, ArgbImage imageA, Placement b, ArgbImage imageB, PairResult outcome) {
        OverlapPicture picture = new OverlapPicture(a.frame(new Box()), b.frame(new Box()));
        picture.drawFrame(a);
        picture.drawFrame(b);
        picture.drawPixels(a, solidPart(imageA, a.mask()));
        picture.drawPixels(b, solidPart(imageB, b.mask()));
        if (!outcome.boxOverlap.isEmpty()) {
            picture.stroke(picture.view.createTransformedShape(rectangle(outcome.boxOverlap)), BOX, 1);
        }
        if (outcome.hit) {
            picture.drawNormal(outcome.contact);
            Placement shared = a.overlapMask(b);
            picture.drawPixels(shared, shared.mask().toArgb(SHARED, 0));
        }
        picture.pen.dispose();
        int width = picture.canvas.getWidth();
        int height = picture.canvas.getHeight();
        return ArgbImage.wrap(width, height, picture.canvas.getRGB(0, 0, width, height, null, 0, width));
    }

    /** Pixels that do not collide are drawn faintly. */
    private static int[] solidPart(ArgbImage image, Mask mask) {
        int[] pixels = image.pixels().clone();
        for (int at = 0; at < pixels.length; at++) {
            int alpha = mask.isSolid(at % image.width(), at / image.width()) ? 255 : (pixels[at] >>> 24) / 6;
            pixels[at] = alpha << 24 | (pixels[at] & 0xFFFFFF);
        }
        return pixels;
    }

    private void drawFrame(Placement placement) {
        Shape frame = new Rectangle2D.Double(
                0, 0, placement.mask().width(), placement.mask().height());
        stroke(toCanvas(placement).createTransformedShape(frame), FRAME, 1);
    }

    private void drawPixels(Placement placement, int[] argb) {
        Mask mask = placement.mask();
        BufferedImage image = new BufferedImage(mask.width(), mask.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, mask.width(), mask.height(), argb, 0, mask.width());
        pen.drawImage(image, toCanvas(placement), null);
    }

    private void drawNormal(Contact contact) {
        double[] start = {contact.x(), contact.y()};
        view.transform(start, 0, start, 0, 1);
        Path2D arrow = new Path2D.Double(new Ellipse2D.Double(-2, -2, 4, 4));
        arrow.moveTo(0, 0);
        arrow.lineTo(ARROW, 0);
        arrow.moveTo(ARROW - 9, -6);
        arrow.lineTo(ARROW, 0);
        arrow.lineTo(ARROW - 9, 6);
        arrow.transform(new AffineTransform(
                contact.normalX(), contact.normalY(), -contact.normalY(), contact.normalX(), start[0], start[1]));
        stroke(arrow, BACKGROUND, 5);
        stroke(arrow, Color.WHITE, 2);
    }

    private void stroke(Shape shape, Color colour, float width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(shape);
    }

    private AffineTransform toCanvas(Placement placement) {
        double x = placement.worldX(0, 0);
        double y = placement.worldY(0, 0);
        AffineTransform transform = new AffineTransform(view);
        transform.concatenate(new AffineTransform(
                placement.worldX(1, 0) - x,
                placement.worldY(1, 0) - y,
                placement.worldX(0, 1) - x,
                placement.worldY(0, 1) - y,
                x,
                y));
        return transform;
    }

    private static Rectangle2D rectangle(Box box) {
        return new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height());
    }
}
