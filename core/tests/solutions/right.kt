import java.util.Scanner

fun main(args: Array<String>) {
    val input = Scanner(System.`in`)
    val size = input.nextInt()
    val apples = List(input.nextInt()) { Pair(input.nextInt(), input.nextInt()) }.toMutableSet()
    val turns = List(input.nextInt()) { Pair(input.nextInt(), input.next()) }.toMap()
    val body = mutableListOf(Pair(1, 1))
    var step = Pair(0, 1)
    var second = 0
    while (true) {
        second++
        val head = Pair(body[0].first + step.first, body[0].second + step.second)
        if (head in body || head.first !in 1..size || head.second !in 1..size) break
        body.add(0, head)
        if (!apples.remove(head)) body.removeAt(body.size - 1)
        if (turns[second] == "D") step = Pair(step.second, -step.first)
        if (turns[second] == "L") step = Pair(-step.second, step.first)
    }
    println(second)
}
