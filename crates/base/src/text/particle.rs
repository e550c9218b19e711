//! Korean particles, which follow the sound of the word before them.

/// The text with 이 or 가 after it.
pub fn as_subject(text: &str) -> String {
    format!("{text}{}", if ends_in_a_consonant(text) { "이" } else { "가" })
}

/// The text with 과 or 와 after it.
pub fn with_and(text: &str) -> String {
    format!("{text}{}", if ends_in_a_consonant(text) { "과" } else { "와" })
}

/// As it is read aloud, in which a remark in brackets is passed over. A sign is read as "기호".
pub(super) fn ends_in_a_consonant(text: &str) -> bool {
    const FINALS: u32 = 28;
    let remarked = text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    match remarked
        .map_or(text, |(word, _)| word)
        .trim_end_matches(['`', '"', ']'])
        .chars()
        .next_back()
    {
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(FINALS),
        Some(other) => "013678lmnLMNR".contains(other),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_particle_follows_the_last_sound() {
        for whole in
            ["정수가", "줄의 끝이", "`:`가", "`)`가", "0 또는 1이", "꼴(길이 2)이", "`from`이"]
        {
            assert_eq!(as_subject(&whole[..whole.len() - '가'.len_utf8()]), whole);
        }
    }
}
