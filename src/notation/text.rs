//! Undoes what keyboards, terminals and editors do to a text.

/// The text in lower case, with plain punctuation and `\n` for each line end.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let plain = match c {
            // A terminal's colour code ends at its first letter.
            '\u{1b}' => {
                while chars
                    .next_if(|&c| matches!(c, '[' | ';' | '0'..='9'))
                    .is_some()
                {}
                chars.next_if(char::is_ascii_alphabetic);
                continue;
            }
            '\r' if chars.peek() == Some(&'\n') => continue,
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\n' | '\t' | ' '..='~' => c,
            '\u{1a}'
            | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}' => continue,
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            '【' | '〔' | '〖' => '[',
            '】' | '〕' | '〗' => ']',
            '‘' | '’' | '“' | '”' | '「' | '」' | '«' | '»' | '„' => '"',
            '、' => ',',
            '。' => '.',
            '−' | '‐'..='―' => '-',
            '│' | '┃' | '║' => '|',
            _ if c.is_whitespace() => ' ',
            _ => c,
        };
        // Word processors make one character of three dots, which are three squares.
        if plain == '…' {
            tidied.push_str("...");
        } else {
            tidied.push(plain.to_ascii_lowercase());
        }
    }
    tidied
}
