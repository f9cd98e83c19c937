//! Saves the game on screen as a replay or a board.

use bevy::prelude::*;
use minefield::{
    formats::{mbf, plain_only::PlainFormat},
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
enum ExportChoice {
    Evf,
    Rawvf,
    Board,
}

impl ExportChoice {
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
        (ExportChoice::Evf, Msg::SaveEvf, Msg::SaveEvfWhy),
        (ExportChoice::Rawvf, Msg::SaveRawvf, Msg::SaveRawvfWhy),
        (ExportChoice::Board, Msg::SaveBoard, Msg::SaveBoardWhy),
    ] {
        let label = Msg::ButtonSaveAs.phrase().text("extension", export.extension());
        form.add_row(name, explanation, vec![PushButton::new(label, Action::run_with(export_game, export))]);
    }
    form.choices_only()
}

fn export_game(In(export): In<ExportChoice>, on_screen: ReplayOnScreen, mut commands: Commands) {
    let Some(replay) = on_screen.get() else { return };
    let bytes = match export {
        ExportChoice::Evf => replay::write(Format::Evf, &replay),
        ExportChoice::Rawvf => replay::write(Format::Rawvf, &replay),
        ExportChoice::Board => PlainFormat::Mbf
            .check(replay.layout.size())
            .map_err(WriteError::from)
            .and_then(|()| mbf::write(&replay.layout).ok_or(WriteError::TooBig)),
    };
    let name = format!("{}-{}ms.{}", replay.layout.size(), replay.statistics().time, export.extension());
    match bytes {
        Ok(bytes) => commands.trigger(PlatformRequest::SaveFile { name, bytes }),
        Err(WriteError::TooBig) => _ = commands.write_message(Toast(Msg::FileTooBigToWrite.into())),
        Err(WriteError::NotPlain(refusal)) => _ = commands.write_message(Toast(refusal.into())),
        Err(_) => _ = commands.write_message(Toast(Msg::FileTooLongToWrite.into())),
    }
}
