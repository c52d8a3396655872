import java.util.Random;
public class Main {
    public static void main(String[] x) {
        if (x.length == 0 || !x[0].matches("\\d+"))
            return;
        Random r = new Random(Long.parseLong(x[0]));
        int top = 1000;
        System.out.println(r.nextInt(top) + " " + r.nextInt(top));
    }
}
