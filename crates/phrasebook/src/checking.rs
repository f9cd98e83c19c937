//! Finds a translator's mistakes in a Fluent file.

use std::collections::HashSet;

use fluent_bundle::FluentResource;

use crate::Language;

/// The id of a message, or a variable in that message.
#[derive(PartialEq, Eq, Hash)]
struct Name<'a> {
    message: &'a str,
    variable: Option<&'a str>,
}

/// The line of the first mistake in the text of a Fluent file, counted from 1. That is bad syntax, a message or a
/// variable that English lacks, or the first line of a file without any message.
pub fn first_mistake(messages: &str) -> Option<usize> {
    let line_at = |place: usize| messages.as_bytes()[..place].iter().filter(|&&byte| byte == b'\n').count() + 1;
    if let Err((_, errors)) = FluentResource::try_new(messages.into()) {
        return errors.first().map(|error| line_at(error.pos.start));
    }
    let english: HashSet<Name> = names_in(Language::ENGLISH.messages).map(|(_, name)| name).collect();
    // The page's messages are not built into the program, and whatever has a `$figure` has its `$count` too.
    let is_known = |name: &Name| {
        english.contains(name)
            || name.message.starts_with(env!("PAGE_PREFIX")) && name.variable.is_none()
            || name.variable == Some("count") && english.contains(&Name { variable: Some("figure"), ..*name })
    };
    let names = Vec::from_iter(names_in(messages));
    names.iter().find(|(_, name)| !is_known(name)).map(|&(line, _)| line).or(names.is_empty().then_some(1))
}

/// Each name with its line. Fluent's own parser gives no lines.
fn names_in(messages: &str) -> impl Iterator<Item = (usize, Name<'_>)> {
    let first_word = |text| str::split(text, |sign: char| !sign.is_alphanumeric() && !"-_".contains(sign)).next();
    let mut message = "";
    (1..).zip(messages.lines()).filter(|(_, text)| !text.starts_with('#')).flat_map(move |(line, text)| {
        let id = first_word(text).filter(|_| text.starts_with(char::is_alphabetic));
        message = id.unwrap_or(message);
        let variables = text.split('$').skip(1).map(first_word);
        id.map(|_| None).into_iter().chain(variables).map(move |variable| (line, Name { message, variable }))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_in_the_syntax_an_id_or_a_variable_is_found_by_its_line() {
        let after_one = |line| first_mistake(&format!("# $a comment\nbutton-cancel = Abbrechen\n{line}\n"));
        for slip in ["button-undo = { ! }", "button-undu = Zurück", "mines = { $minen } Minen"] {
            assert_eq!(after_one(slip), Some(3), "{slip}");
        }
        assert_eq!(after_one("mines = { $mines } Minen"), None);
        assert_eq!(first_mistake("# Only a comment\n"), Some(1));
        assert_eq!(first_mistake(include_str!("../../../assets/locales/ru.ftl")), None);
    }
}
