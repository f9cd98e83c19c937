//! Saves the game on screen as a replay or a board.

use bevy::prelude::*;
use minefield::{
    formats::mbf,
    replay::{self, Format, WriteError},
};

use crate::{
    app::{Action, Msg, PlatformRequest, Toast},
    features::replay::ReplayOnScreen,
    ui::{AddMenu, Dialog, Form, Item, Menu, PushButton},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::FILES, 40, |on_screen: ReplayOnScreen| {
        vec![Item::new(Msg::ItemSaveGame, Dialog::new(save_form)).only_if(on_screen.exists())]
    });
}

#[derive(Clone, Copy)]
enum Export {
    Evf,
    Rawvf,
    Board,
}

impl Export {
    fn extension(self) -> &'static str {
        match self {
            Self::Evf => "evf",
            Self::Rawvf => "rawvf",
            Self::Board => "mbf",
        }
    }
}

fn save_form() -> Form {
    let mut form = Form::new(Msg::SaveTitle);
    for (export, name, explanation) in [
        (Export::Evf, Msg::SaveEvf, Msg::SaveEvfWhy),
        (Export::Rawvf, Msg::SaveRawvf, Msg::SaveRawvfWhy),
        (Export::Board, Msg::SaveBoard, Msg::SaveBoardWhy),
    ] {
        let label = Msg::ButtonSaveAs.phrase().text("extension", export.extension());
        form.add_row(name, explanation, vec![PushButton::new(label, Action::run_with(export_game, export))]);
    }
    form.choices_only()
}

fn export_game(In(export): In<Export>, on_screen: ReplayOnScreen, mut commands: Commands) {
    let Some(replay) = on_screen.get() else { return };
    let bytes = match export {
        Export::Evf => replay::write(Format::Evf, &replay),
        Export::Rawvf => replay::write(Format::Rawvf, &replay),
        Export::Board => mbf::write(&replay.layout).ok_or(WriteError::TooBig),
    };
    let name = format!("{}-{}ms.{}", replay.layout.size(), replay.statistics().time, export.extension());
    match bytes {
        Ok(bytes) => commands.trigger(PlatformRequest::SaveFile { name, bytes }),
        Err(WriteError::TooBig) => _ = commands.write_message(Toast(Msg::FileTooBigToWrite.into())),
        Err(_) => _ = commands.write_message(Toast(Msg::FileTooLongToWrite.into())),
    }
}
