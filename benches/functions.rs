//! Cases a second of one solution as a function and as a program, and the seconds to a first
//! counterexample. Needs gcc, g++, Python, node, a JDK and kotlinc.

mod bench_folder;
mod rate;

use std::fs;
use std::time::Instant;

use bench_folder::{Folder, Result, medians};
use rate::banrye_rate;

/// Each counts the numbers that are at least `k`: a function, and what makes a program of it.
const SOLUTIONS: [(&str, &str, &str); 6] = [
    (
        "c",
        "#include <stdio.h>\nint solution(int a[], size_t n, int k) { int c = 0; while (n--) c += a[n] >= k; return c; }",
        r#"int main() { int n, k, a[100]; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", a + i);
           scanf("%d", &k); printf("%d\n", solution(a, n, k)); }"#,
    ),
    (
        "cpp",
        "#include <vector>\nint solution(std::vector<int> a, int k) { int c = 0; for (int x : a) c += x >= k; return c; }",
        "#include <iostream>\nint main() { int n, k; std::cin >> n; std::vector<int> a(n); for (int& x : a) std::cin >> x;
         std::cin >> k; std::cout << solution(a, k); }",
    ),
    (
        "py",
        "def solution(a, k): return sum(x >= k for x in a)",
        "input()\nprint(solution(list(map(int, input().split())), int(input())))",
    ),
    (
        "js",
        "function solution(a, k) { return a.filter(x => x >= k).length; }",
        r"const [, a, k] = require('fs').readFileSync(0, 'utf8').split('\n');
          console.log(solution(a.split(' ').map(Number), +k));",
    ),
    (
        "java",
        "class Solution { public int solution(int[] a, int k) { int c = 0; for (int x : a) if (x >= k) c++; return c; } }",
        r#"class Main { public static void main(String[] none) throws Exception {
           var in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
           int[] a = new int[Integer.parseInt(in.readLine())]; var words = new java.util.StringTokenizer(in.readLine());
           for (int i = 0; i < a.length; i++) a[i] = Integer.parseInt(words.nextToken());
           System.out.println(new Solution().solution(a, Integer.parseInt(in.readLine()))); } }"#,
    ),
    (
        "kt",
        "class Solution { fun solution(a: IntArray, k: Int) = a.count { it >= k } }",
        r#"fun main() { val input = System.`in`.bufferedReader(); input.readLine()
           val a = input.readLine().split(" ").map { it.toInt() }.toIntArray()
           println(Solution().solution(a, input.readLine().toInt())) }"#,
    ),
];

fn main() -> Result<()> {
    let folder = Folder::new()?;
    fs::write(folder.path("function.format"), "arguments a, k\na[1..100]: 1..1e9\nk: 1..1e9\n")?;
    fs::write(folder.path("program.format"), "n: 1..100\na[n]: 1..1e9\nk: 1..1e9\n")?;
    println!("{:8}{:>10}{:>10}{:>8}", "", "function", "program", "ratio");
    for (extension, function, main) in SOLUTIONS {
        fs::write(folder.path(format!("function.{extension}")), function)?;
        fs::write(folder.path(format!("program.{extension}")), format!("{function}\n{main}\n"))?;
        // Each is its own reference, so no other language has a part in the figure.
        let rate = |kind| {
            let source = format!("{kind}.{extension}");
            banrye_rate(
                &folder,
                &format!("{source} --reference {source} --input-format {kind}.format"),
            )
        };
        let [function, program] = medians(|| Ok([rate("function")?, rate("program")?]))?;
        println!(
            "{extension:8}{function:>10.0}{program:>10.0}{:>6.0} %",
            100.0 * function / program
        );
    }
    fs::write(folder.path("wrong.py"), SOLUTIONS[2].1.replace(">=", ">"))?;
    let [seconds] = medians(|| {
        fs::remove_dir_all(folder.path("cache"))?;
        let mut check =
            folder.check("wrong.py --reference function.py --input-format function.format");
        let started = Instant::now();
        assert_eq!(check.output()?.status.code(), Some(1));
        Ok([started.elapsed().as_secs_f64()])
    })?;
    println!("A counterexample in Python, from an empty cache: {seconds:.2} s");
    Ok(())
}
