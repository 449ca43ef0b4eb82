import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many seconds? ");
        int seconds = in.nextInt();
        System.out.println("That is " + seconds / 60 + " min " + seconds % 60 + " s");
    }
}
