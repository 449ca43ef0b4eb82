import java.util.Scanner;

public class Minutes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Seconds: ");
        int seconds = in.nextInt();
        System.out.println("Minutes: " + seconds / 60 % 60 + ", seconds: " + seconds % 60);
    }
}
