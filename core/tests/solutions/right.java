package 백준.simulation;

import java.util.*;

public class 뱀3190 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        Set<List<Integer>> apples = new HashSet<>();
        for (int left = in.nextInt(); left > 0; left--) apples.add(List.of(in.nextInt(), in.nextInt()));
        Map<Integer, Integer> turns = new HashMap<>();
        for (int left = in.nextInt(); left > 0; left--) turns.put(in.nextInt(), in.next().equals("D") ? 1 : 3);

        Deque<List<Integer>> body = new ArrayDeque<>(List.of(List.of(1, 1)));
        int[] down = {0, 1, 0, -1}, across = {1, 0, -1, 0};
        int row = 1, column = 1, heading = 0, second = 1;
        for (; ; heading = (heading + turns.getOrDefault(second++, 0)) % 4) {
            List<Integer> head = List.of(row += down[heading], column += across[heading]);
            if (Math.min(row, column) < 1 || Math.max(row, column) > size || body.contains(head)) break;
            body.addLast(head);
            if (!apples.remove(head)) body.removeFirst();
        }
        System.out.println(second);
    }
}
