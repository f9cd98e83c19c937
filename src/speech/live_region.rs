//! Gives a screen reader the focus and the announcements, as lines in the page's live region.

use bevy::prelude::*;

use super::{Container, Focus, News, PartRole};
use crate::{
    app::{Msg, page},
    locale::Texts,
};

pub(super) fn tell(
    In(focus): In<Focus>,
    mut news: MessageReader<News>,
    texts: Res<Texts>,
    mut last_focus: Local<Option<Focus>>,
) {
    news.read().for_each(|news| page::announce(&news.0));
    let previous = last_focus.replace(focus.clone());
    let has_entered = previous.as_ref().is_none_or(|previous| previous.title != focus.title);
    if has_entered {
        let role = match focus.container {
            Container::Menu => texts.say(Msg::WebRoleMenu),
            Container::Dialog => texts.say(Msg::WebRoleDialog),
            Container::Board | Container::Dock => String::new(),
        };
        // If the focus was already in a dialog, only the dialog's text has changed, so its role is not repeated.
        let is_new_container = previous
            .as_ref()
            .is_none_or(|previous| previous.container != focus.container || focus.container == Container::Menu);
        page::announce(&texts.list([if is_new_container { role } else { String::new() }, focus.title.clone()]));
    }
    if let Some(part) =
        focus.part.filter(|part| has_entered || previous.and_then(|previous| previous.part).as_ref() != Some(part))
    {
        let role = match part.role {
            PartRole::Button => texts.say(Msg::WebRoleButton),
            PartRole::Field => texts.say(Msg::WebRoleField),
            PartRole::Cell | PartRole::Item => String::new(),
        };
        page::announce(&texts.list([part.text, role]));
    }
}
