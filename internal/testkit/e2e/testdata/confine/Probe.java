import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.Socket;

public class Probe {
    static boolean can(String verb, String target) throws InterruptedException {
        try {
            switch (verb) {
                case "read": new FileInputStream(target).close(); return true;
                case "write": new FileOutputStream(target, true).close(); return true;
                case "signal": return new ProcessBuilder("sh", "-c", "kill -0 $0", target).start().waitFor() == 0;
                case "connect": new Socket("127.0.0.1", Integer.parseInt(target)).close(); return true;
                case "tmpfile": return File.createTempFile(target, null).delete();
                default: return System.getenv(target) != null;
            }
        } catch (IOException refused) {
            return false;
        }
    }

    public static void main(String[] words) throws InterruptedException {
        for (String word : words) {
            String[] parts = word.split("=", 2);
            System.out.println(word + (can(parts[0], parts[1]) ? " yes" : " no"));
        }
        System.out.println("done");
    }
}
