class Checks {
    static void again() {
        Solution.main(new String[0]);
    }
}
class Solution {
    public static void main(String[] a) {
        System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
    }
}
