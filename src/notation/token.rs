//! The smallest pieces of a board, and the groups that they come in.

/// What a sign stands for in a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Queen,
    Empty,
    /// A queen in one program's output, and an empty square in another's.
    Either,
}

pub fn role(sign: char) -> Option<Role> {
    match sign {
        'q' | '♛' | '♕' | '👑' | '👸' | '后' => Some(Role::Queen),
        '.' | '-' | '_' | '·' | '•' | '∙' | '・' | '□' | '☐' | '⬜' | '○' | '口' => {
            Some(Role::Empty)
        }
        'x' | 'o' | '*' | '#' | '@' | '+' | '×' | '■' | '⬛' | '●' | '★' => {
            Some(Role::Either)
        }
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Sign(char),
    Number(i32),
    /// A row with no queen yet: `-1`, `None`.
    Hole,
    /// A chess square, with both counted from 1.
    Chess {
        file: u8,
        rank: u8,
    },
}

impl Token {
    /// The token that a whole word is, if any.
    pub fn of(word: &str) -> Option<Self> {
        let mut chars = word.chars();
        let first = chars.next()?;
        if chars.as_str().is_empty() && role(first).is_some() {
            return Some(Self::Sign(first));
        }
        match word {
            "none" | "null" | "nil" | "undefined" | "?" => Some(Self::Hole),
            "true" => Some(Self::Sign('q')),
            "false" => Some(Self::Sign('.')),
            _ => Self::number(word)
                .or_else(|| Self::chess(word))
                .or_else(|| Self::chess(word.strip_prefix(['q', '♛', '♕'])?)),
        }
    }

    /// NumPy and spreadsheets write whole numbers as `3.`, `3.0` and `3.000e+00`.
    fn number(word: &str) -> Option<Self> {
        let (mantissa, exponent) = word.split_once("e+").unwrap_or((word, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (mut number, mut digits) = (whole.parse::<i32>().ok()?, fraction.chars());
        for _ in 0..exponent.parse::<u8>().ok()? {
            let digit = digits.next().unwrap_or('0').to_digit(10)?;
            number = number.checked_mul(10)?.checked_add(digit as i32)?;
        }
        let token = if number == -1 {
            Self::Hole
        } else {
            Self::Number(number)
        };
        digits.all(|digit| digit == '0').then_some(token)
    }

    fn chess(word: &str) -> Option<Self> {
        let [letter @ b'a'..=b'z', b'0'..=b'9', ..] = word.as_bytes() else {
            return None;
        };
        let rank = word[1..].parse().ok()?;
        Some(Self::Chess {
            file: letter - b'a' + 1,
            rank,
        })
    }

    /// One character of a row or a list that has no separators.
    pub fn packed(c: char) -> Option<Self> {
        let digit = c.to_digit(10).map(|digit| Self::Number(digit as i32));
        digit.or(role(c).map(|_| Self::Sign(c)))
    }

    pub fn value(self) -> Option<i32> {
        match self {
            Self::Number(value) => Some(value),
            _ => None,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Sign(sign) => sign.into(),
            Self::Number(value) => value.to_string(),
            Self::Hole => "-1".into(),
            Self::Chess { file, rank } => format!("{}{rank}", char::from(b'a' + file - 1)),
        }
    }

    pub fn is(self, wanted: Role) -> bool {
        matches!(self, Self::Sign(sign) if role(sign) == Some(wanted))
    }
}

/// How a group was written, where that matters to its meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    /// One run of digits, which may be a board, a row or only a count.
    Digits,
    Fen,
    /// Table cells in which an empty square is a blank.
    Blanks,
    /// Zeros and ones that are known to be a row.
    Matrix,
    /// A lone `None`, `True` or `False`, which may be only what a function returned.
    Returned,
}

/// A row, a list or a pair. It is never empty.
#[derive(Clone)]
pub struct Group {
    pub tokens: Vec<Token>,
    pub spelling: Spelling,
    pub line: usize,
    /// Its first and last line.
    pub span: (usize, usize),
    /// The brackets around it, from the outermost square one, and how many of them also hold the
    /// group before.
    pub depth: usize,
    pub shared: usize,
    /// Whether words share its line.
    pub is_worded: bool,
    /// Whether a blank line, a title or a bracket sets it apart from the group before.
    pub is_apart: bool,
    /// The last `n = 8` before it.
    pub size: Option<usize>,
    /// The number in its label or bullet: the 2 of `Row 2:`.
    pub number: Option<i32>,
}

impl Group {
    pub fn values(&self) -> impl Iterator<Item = i32> {
        self.tokens.iter().filter_map(|token| token.value())
    }

    /// Whether it has nothing but zeros, ones and signs.
    pub fn is_binary(&self) -> bool {
        let is_bit = |token: &Token| matches!(token, Token::Number(0 | 1) | Token::Sign(_));
        self.tokens.iter().all(is_bit)
    }

    /// How many queens it has, if it is a row.
    pub fn queens(&self) -> usize {
        let is_queen = |token: &&Token| token.is(Role::Queen) || **token == Token::Number(1);
        self.tokens.iter().filter(is_queen).count()
    }

    pub fn has(&self, role: Role) -> bool {
        self.tokens.iter().any(|token| token.is(role))
    }
}

/// The runs of groups that nothing sets apart.
pub fn paragraphs(groups: &[Group]) -> impl Iterator<Item = &[Group]> {
    groups.chunk_by(|_, next| !next.is_apart)
}

/// Drops groups, and keeps the gaps that stood before them.
pub fn drop_where(groups: &mut Vec<Group>, mut is_dropped: impl FnMut(&Group) -> bool) {
    let mut gap = false;
    groups.retain_mut(|group| {
        group.is_apart |= gap;
        let dropped = is_dropped(group);
        gap = dropped && group.is_apart;
        !dropped
    });
}
