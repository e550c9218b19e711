// Has the rate and the formula right, but divides in f32, to round up with ceil().
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let numbers: Vec<i64> = line.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let (x, y) = (numbers[0], numbers[1]);
    let rate = 100 * y / x;
    if rate >= 99 {
        println!("-1");
    } else {
        let shortfall = ((rate + 1) * x - 100 * y) as f32;
        println!("{}", (shortfall / (99 - rate) as f32).ceil() as i64);
    }
}
