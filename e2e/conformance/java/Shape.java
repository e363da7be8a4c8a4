import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;

/**
 * A type named in prefix notation, such as "struct-2-text-desc-array-int". Plain types are Hadoop's own
 * classes; the others are what a Java programmer would write by hand to match Howdah's.
 */
@SuppressWarnings({"rawtypes", "unchecked"})
public class Shape {
  /** The running job's shape. The local runner keeps every task in this JVM. */
  static Shape current;

  final String kind;
  final List<Shape> parts = new ArrayList<>();

  Shape(StringTokenizer words) {
    kind = words.nextToken();
    int count = switch (kind) {
      case "struct" -> Integer.parseInt(words.nextToken());
      case "map" -> 2;
      case "desc", "array" -> 1;
      default -> 0;
    };
    while (parts.size() < count) parts.add(new Shape(words));
  }

  boolean isCounted() {
    return kind.equals("array") || kind.equals("map");
  }

  WritableComparable blank() {
    if (!parts.isEmpty()) return new Composite(this);
    return parse(new StringTokenizer("0"));
  }

  /** Text is URL-encoded, "-" is empty, and an array or a map (in key order) starts with its size. */
  WritableComparable parse(StringTokenizer words) {
    if (kind.equals("null")) return NullWritable.get();
    if (!parts.isEmpty()) {
      Composite value = new Composite(this);
      int count = parts.size() * (isCounted() ? Integer.parseInt(words.nextToken()) : 1);
      for (int i = 0; i < count; i++) value.items.add(parts.get(i % parts.size()).parse(words));
      return value;
    }
    String word = words.nextToken().replaceAll("^-$", "");
    return switch (kind) {
      case "text" -> new Text(java.net.URLDecoder.decode(word, StandardCharsets.UTF_8));
      case "int" -> new IntWritable(Integer.parseInt(word));
      case "long", "biglong" -> new LongWritable(Long.parseLong(word));
      case "float" -> new FloatWritable((float) Double.parseDouble(word));
      case "double" -> new DoubleWritable(Double.parseDouble(word));
      case "boolean" -> new BooleanWritable(word.equals("true"));
      case "bytes" -> new BytesWritable(java.util.HexFormat.of().parseHex(word.substring(word.length() % 2)));
      default -> throw new IllegalArgumentException(kind);
    };
  }

  public static class Composite implements WritableComparable<Composite> {
    final Shape shape;
    final List<WritableComparable> items = new ArrayList<>();

    public Composite() {
      this(current);
    }

    Composite(Shape shape) {
      this.shape = shape;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      if (shape.isCounted()) out.writeInt(items.size() / shape.parts.size());
      for (Writable item : items) item.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      items.clear();
      int count = shape.parts.size() * (shape.isCounted() ? in.readInt() : 1);
      for (int i = 0; i < count; i++) {
        items.add(shape.parts.get(i % shape.parts.size()).blank());
        items.get(i).readFields(in);
      }
    }

    @Override
    public int compareTo(Composite other) {
      if (shape.kind.equals("desc")) return other.items.get(0).compareTo(items.get(0));
      for (int i = 0; i < items.size() && i < other.items.size(); i++) {
        int order = items.get(i).compareTo(other.items.get(i));
        if (order != 0) return order;
      }
      return items.size() - other.items.size();
    }

    @Override
    public int hashCode() {
      return items.stream().mapToInt(Object::hashCode).reduce(0, (hash, item) -> 31 * hash + item);
    }

    @Override
    public String toString() {
      List<String> texts = items.stream().map(Object::toString).toList();
      if (!shape.kind.equals("map")) return String.join(shape.isCounted() ? "," : "\t", texts);
      List<String> entries = new ArrayList<>();
      for (int i = 0; i < texts.size(); i += 2) entries.add(texts.get(i) + "=" + texts.get(i + 1));
      return "{" + String.join(", ", entries) + "}";
    }
  }
}
