//! SWEA's templates read `input.txt` at home, by a line that must go before submitting.

use banrye_base::text::{Message, excerpt, message};
use banrye_code::{Lexeme, Lexical, Rewrite, lex};

use crate::program::build::Staged;

/// Its copy opens the case wherever the source names such a file. Gives the reminder, if it does.
pub fn with_input_served(mut staged: Staged) -> (Staged, Option<Message>) {
    let Some((_, bytes)) = staged.files.first_mut().filter(|_| staged.is_renamed) else {
        return (staged, None);
    };
    let text = String::from_utf8_lossy(bytes).into_owned();
    let Some(first) = lex(&text).find(names_an_input) else { return (staged, None) };
    let served = |it: Lexeme| names_an_input(&it).then(|| "\"/dev/stdin\"".into());
    *bytes = Rewrite::new(&text).replacing_tokens(served).text().into_bytes();
    let (line, path) = (text[..first.start].matches('\n').count() + 1, excerpt(first.text));
    let reminder = message!(
        "Line {line} names {path}, and gets each case in its place. Remove that line before you \
         submit: the judge has no such file.",
        "{line}번째 줄의 {path} 파일 대신 테스트 입력을 넣어 실행합니다. 채점 사이트에는 이 파일이 \
         없으니 제출하기 전에 그 줄을 지우세요."
    );
    (staged, Some(reminder))
}

/// To the lexer, Python's comment is a directive, and its `'…'` a character.
fn names_an_input(token: &Lexeme) -> bool {
    let path = token.text.trim_matches(['"', '\'']).to_lowercase();
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    matches!(token.kind, Lexical::String | Lexical::Character)
        && !token.is_in_directive
        && !path.contains('\n')
        && (name.ends_with(".txt") && !name.contains("out") || name.ends_with(".in"))
}
