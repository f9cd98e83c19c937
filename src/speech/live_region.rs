//! The focus and the news as lines for the page's live region.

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
    mut told: Local<Option<Focus>>,
) {
    news.read().for_each(|news| page::announce(&news.0));
    let before = told.replace(focus.clone());
    let has_entered = before.as_ref().is_none_or(|before| before.title != focus.title);
    if has_entered {
        let role = match focus.container {
            Container::Menu => texts.say(Msg::WebRoleMenu),
            Container::Dialog => texts.say(Msg::WebRoleDialog),
            Container::Board => String::new(),
        };
        // Within a dialog, only its words have changed.
        let is_new = before
            .as_ref()
            .is_none_or(|before| before.container != focus.container || focus.container == Container::Menu);
        page::announce(&texts.list([if is_new { role } else { String::new() }, focus.title.clone()]));
    }
    if let Some(part) =
        focus.part.filter(|part| has_entered || before.and_then(|before| before.part).as_ref() != Some(part))
    {
        let role = match part.role {
            PartRole::Button => texts.say(Msg::WebRoleButton),
            PartRole::Field => texts.say(Msg::WebRoleField),
            PartRole::Cell | PartRole::Item => String::new(),
        };
        page::announce(&texts.list([part.text, role]));
    }
}
