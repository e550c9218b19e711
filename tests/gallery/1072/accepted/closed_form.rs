fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (x, y) = (numbers[0], numbers[1]);
    let z = 100 * y / x;
    println!("{}", if z >= 99 { -1 } else { ((z + 1) * x - 100 * y + 98 - z) / (99 - z) });
}
