//! Splits a player's command line as a POSIX shell does, except that a Windows path keeps its backslashes.
//! The rule is the same on every system, as a Windows program may also be run through Wine or SSH.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// Matches one word. The first group that takes part, if any, is a Windows path.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let plain = r#"[^\s'"\\]"#;
    let option = format!("(?:{plain}*=)?");
    let rest = r#"(?:[^\s"]|"[^"]*")*"#;
    let forms = [
        // `engines\edax`: no shell needs a backslash before a letter or a digit.
        format!(r"((?:\\?{plain})+\\(?:_|[^\s[:punct:]]){rest})"),
        // `C:\(old)` and `..\..`
        format!(r"({option}(?:[A-Za-z]:|\.\.?)\\[^\s'\\]{rest})"),
        // `\\server\share`
        format!(r"({option}\\\\{plain}+\\{plain}{rest})"),
        // `"C:\My Books\"` and `"\\server\My Books"`
        format!(r#"({option}"(?:[A-Za-z]:|\\\\{plain}+\\[^"\\]+)(?:\\[^"\\]+)*\\?")(?:\s|$)"#),
        // Any other word is passed over whole, so that no path is seen inside its quotes.
        format!(r#"(?s:{plain}|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+"#),
    ];
    Regex::new(&forms.join("|")).expect("the pattern is valid")
});

/// `None` if a quote is left open, or a backslash has nothing to escape.
pub fn split(line: &str) -> Option<Vec<String>> {
    shlex::split(&WORD.replace_all(line, |word: &Captures| {
        match word.iter().skip(1).flatten().next() {
            Some(path) => format!(
                "\"{}\" ",
                path.as_str().replace('"', "").replace('\\', r"\\")
            ),
            None => word[0].to_owned(),
        }
    }))
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn windows_paths_are_kept_whole() {
        for path in [
            r"C:\engines\edax.exe",
            r"c:\Users\O'Brien\edax.exe",
            r"C:\(old)",
            r"C:\$engines\1\",
            r"D:\オセロ\edax.exe",
            r".\edax.exe",
            r"..\..",
            r"target\release\asobiba-lab",
            r"engines\.old\edax",
            r"engines\_edax",
            r"\engines\edax",
            r"\\server\c$\edax.exe",
            r"\\?\C:\edax.exe",
        ] {
            let option = format!("--book={path}");
            assert_eq!(
                split(&format!("{path} {option} -n 1 {path}")).unwrap(),
                [path, &option, "-n", "1", path]
            );
        }
    }

    #[test]
    fn quoted_windows_paths_are_kept_whole() {
        for path in [
            r"C:\Program Files (x86)\Edax\edax.exe",
            r"C:\My Books\",
            r"C:\",
            r"C:\$My Books\O'Brien",
            r".\My Books\a",
            r"\\server\My Books\",
        ] {
            assert_eq!(
                split(&format!(r#""{path}" --book="{path}" "{path}""#)).unwrap(),
                [path, &format!("--book={path}"), path]
            );
        }
    }

    #[test]
    fn a_shells_quotes_and_escapes_mean_what_they_do_there() {
        for line in [
            r"/opt/my\ engines/edax\ \(old\) -gtp",
            r"edax \'a\' \$b \#c a\-b a\.b \edax '' # note",
            r"C:\\Program\ Files\\edax.exe .\\edax \\\\server\\share",
            r#""C:\\My Books\\" "C:\My Books\\" "\\\\server\share""#,
            r"'C:\My Books\edax.exe' --book='C:\My Books\' '\\server\share'",
            r#"sh -c "printf 'a\n'; echo \"b c\d\"""#,
            r#"cmd /c "C:\edax \"a b\"""#,
            "edax \\\n  -gtp\t-n 1",
            "edax 'open",
            "edax \"open",
            "",
        ] {
            assert_eq!(split(line), shlex::split(line), "{line}");
        }
    }
}
