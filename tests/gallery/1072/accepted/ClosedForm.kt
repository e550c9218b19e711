fun main() {
    val (x, y) = readln().trim().split(" ").map { it.toLong() }
    val z = 100 * y / x
    println(if (z >= 99) -1 else ((z + 1) * x - 100 * y + 98 - z) / (99 - z))
}
