use super::{Answers, Calling, MAX_STATEMENT_BYTES, Page};

/// Each as `input>answer`, with `/` for the end of a line.
fn examples(page: &Page) -> Vec<String> {
    let shown = page
        .examples
        .iter()
        .map(|it| format!("{}>{}", it.input, it.answer.as_deref().unwrap_or("?")));
    shown.map(|it| it.replace('\n', "/")).collect()
}

fn read(text: &str) -> Page {
    Page::read(text).unwrap()
}

const COPIED: &str = "로그인\n9999번\n두 수 성공\n시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\n0.5 초\t128 MB\t9\t5\t4\n\
    문제\n두 수의 비를 구하자.\n\n입력\n첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 109)\n\n출력\n절대/상대 오차는 10-6까지 허용한다.\n\n\
    예제 입력 1 \n1 2\n예제 출력 1 \n0.5\n1을 2로 나누면 0.5가 된다.\n\n예제 입력 2 복사\n#\n\n# #\n예제 출력 2 복사\n  *\n힌트\nA ≤ 3\n";

#[test]
fn a_page_that_was_copied_whole_gives_all_its_parts() {
    let page = read(COPIED);
    assert_eq!(examples(&page), ["1 2/>0.5/", "#//# #/>  */"]);
    assert_eq!(
        (page.seconds, page.megabytes, page.tolerance),
        (Some(0.5), Some(128.0), Some(1e-6))
    );
    assert_eq!((page.identity.judge, page.identity.number.as_deref()), (Some("boj"), Some("9999")));
    assert_eq!(page.constraints().trim(), "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 109)");
    assert!(page.calling.is_none() && !page.is_exported());
}

#[test]
fn an_example_is_kept_as_it_is_though_it_looks_like_prose_or_a_lost_square() {
    let page = read(
        "입력\nh가 주어진다.\n예제 입력 1\n<h2>\n예제 출력 1\nCase 1:\nThe number of ways is 3.\n",
    );
    assert_eq!(examples(&page), ["<h2>/>Case 1:/The number of ways is 3./"]);
}

#[test]
fn other_sites_head_their_samples_in_their_own_ways() {
    for text in [
        "time limit per test2 seconds\nInput\nTwo numbers.\nOutput\nOne.\nExamples\nInputCopy\n1 2\nOutputCopy\n3\nNote\nAdd them.",
        "Constraints\n1≤A≤9\nSample Input 1\nCopy\n1 2\nSample Output 1\nCopy\n3\nThe sum of these two numbers is three.\n",
        "제한사항\n없음\n입출력 예\n입력 #1\n1 2\n출력 #1\n3\n",
        "## 예제 입력 1\n\n```\n1 2\n```\n\n## 예제 출력 1\n\n```text\n3\n```\n4\n",
    ] {
        assert_eq!(examples(&read(text)), ["1 2/>3/"], "{text}");
    }
}

#[test]
fn saved_html_is_read_as_it_is_shown() {
    let page = read(
        "<!DOCTYPE html><html><head><link rel=canonical href='https://www.acmicpc.net/problem/9999'>\
         <script>if (a <b) document.write('</p>입력')</script></head><body><nav>예제 입력</nav>\
         <h2>입력</h2><p>N &le;\n 10<sup>5</sup>, A<sub>i</sub> < <span class=katex><math><mn>2</mn><mn>9</mn>\
         <annotation>2^9</annotation></math><span aria-hidden=true>29</span></span></p>\
         <h2>예제 입력 1 <button>복사</button></h2><pre>\n1  &lt;\n\n2\n</pre></body></html>",
    );
    assert_eq!(page.constraints().trim(), "N ≤ 10^5, A_i < 2^9");
    assert_eq!(examples(&page), ["1  <//2/>?"]);
    assert_eq!(page.identity.number.as_deref(), Some("9999"));
}

#[test]
fn a_table_of_examples_has_many_forms() {
    for (table, expected) in [
        ("n\tword\tresult\n1,000\t\"a b\"\t[1, 2]", "1000/\"a b\"/>[1,2]/"),
        ("no\tn\tword\tanswer\t설명\n예1\t7\tab\t3\t셋", "7/\"ab\"/>3/"),
        ("| n | word | return |\n|---|---|---|\n| 7 | `\"a\"` | true |", "7/\"a\"/>true/"),
        ("매개변수\t값\nn\t7\nword\t\"a\"\n출력\t[\"#\"]", "7/\"a\"/>[\"#\"]/"),
        (
            "<table>\n<tr>\n<th>n</th>\n<th>word</th><th>result</th></tr>\n\
             <tr><td><code>7</code></td>\n<td>&quot;a&quot;</td><td>3</td></tr></table>",
            "7/\"a\"/>3/",
        ),
    ] {
        let page = read(&format!("이름\t값\nx\t1\n[입출력 예]\n{table}\n입출력 예 설명\na\tb\n"));
        assert_eq!(examples(&page), [expected], "{table}");
        assert_eq!(page.calling, Some(Calling::Arguments(vec!["n".into(), "word".into()])));
    }
}

#[test]
fn leetcodes_examples_are_assignments_or_calls() {
    let page = read(
        "<h2><a href=\"https://leetcode.com/problems/pairs\">9. Pairs</a></h2><p>Return them in <b>any order</b>.</p>\
         <p>Example 1:</p><pre><strong>Input:</strong> grid = [[1, 2],\n [3, 4]], s = \"a, k = 1\"\n\
         <strong>Output:</strong> [1]\n<strong>Explanation:</strong> none</pre><p>Constraints:</p>",
    );
    assert_eq!(examples(&page), ["[[1,2],[3,4]]/\"a, k = 1\"/>[1]/"]);
    assert_eq!((page.answers, page.identity.judge), (Answers::InAnyOrder, Some("leetcode")));
    assert!(page.is_exported());
    let page = read("Example 1:\nInput\n[\"Box\", \"get\"]\n[[], [1]]\nOutput\n[null, 2]\n");
    assert_eq!(examples(&page), ["[\"Box\",\"get\"]/[[],[1]]/>[null,2]/"]);
    assert_eq!(page.calling, Some(Calling::Methods));
}

#[test]
fn a_lone_list_in_prose_is_a_functions_argument() {
    let page = read("입출력 예제\n입력: [\"b\", \"a\"]\n출력: [\"a\"]\n");
    assert_eq!(examples(&page), ["[\"b\",\"a\"]/>[\"a\"]/"]);
    assert!(read("입력: 3\n출력: 4\n").calling.is_none());
}

#[test]
fn many_right_answers_are_noticed() {
    for text in
        ["If there are several, print any of them.", "출력\n답이 여러 개면 아무거나 출력한다."]
    {
        assert_eq!(read(text).answers, Answers::Many, "{text}");
    }
    assert_eq!(read("Take the cards in any order, and print the sum.").answers, Answers::One);
}

#[test]
fn the_limit_is_on_its_text_and_not_on_its_markup() {
    let long = "x".repeat(MAX_STATEMENT_BYTES + 1);
    assert!(Page::read(&long).is_err_and(|it| it.message.en.contains("64 KiB")));
    assert_eq!(read(&format!("<style>{long}</style><p>N</p>")).constraints().trim(), "N");
    assert_eq!(read(&format!("{}N</p>", "<p>".repeat(20_000))).constraints().trim(), "N");
}
