// Speeds a slow count up with strides of 1000, and never steps back.
fun main() {
    val (x, y) = readln().trim().split(" ").map { it.toLong() }
    val rate = 100 * y / x
    var wins = 1L
    while (rate < 99 && 100 * (y + wins) / (x + wins) == rate) {
        wins += if (wins < 1000) 1 else 1000
    }
    println(if (rate >= 99) -1 else wins)
}
