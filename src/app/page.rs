//! What the game asks of the web page. `web/page.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// A parameter of the page's address.
    pub(crate) fn parameter(name: &str) -> Option<String>;
    pub(crate) fn locales() -> Vec<String>;
    #[wasm_bindgen(js_name = userAgent)]
    pub(crate) fn user_agent() -> String;
    /// Writes a line to the browser's console.
    pub(crate) fn log(line: &str);
    #[wasm_bindgen(js_name = isHandheld)]
    pub(crate) fn is_handheld() -> bool;
    /// Whether this is the app on the Home Screen of an iPhone or an iPad, whose storage is apart from the browser's.
    #[wasm_bindgen(js_name = isOnHomeScreen)]
    pub(crate) fn is_on_home_screen() -> bool;
    /// Whether this is a browser's tab on an iPhone or an iPad.
    #[wasm_bindgen(js_name = canGoOnHomeScreen)]
    pub(crate) fn can_go_on_home_screen() -> bool;
    /// In CSS pixels.
    #[wasm_bindgen(js_name = canvasWidth)]
    pub(crate) fn canvas_width() -> u32;
    #[wasm_bindgen(js_name = canvasHeight)]
    pub(crate) fn canvas_height() -> u32;
    /// In seconds east of UTC, at a moment in Unix milliseconds.
    #[wasm_bindgen(js_name = utcOffset)]
    pub(crate) fn utc_offset(moment: f64) -> i32;

    /// Replaces the loading screen with the game.
    pub(crate) fn reveal();
    pub(crate) fn describe(title: &str, language: &str);
    /// With Alt, these letters open menus, and so are kept from the browser.
    #[wasm_bindgen(js_name = claimMenuLetters)]
    pub(crate) fn claim_menu_letters(letters: &str);
    /// While a dialog, a menu or a card shows, Tab belongs to the game.
    #[wasm_bindgen(js_name = claimTab)]
    pub(crate) fn claim_tab(claimed: bool);
    pub(crate) fn vibrate();
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub(crate) fn toggle_full_screen();
    #[wasm_bindgen(js_name = leaveFullScreen)]
    pub(crate) fn leave_full_screen();
    /// Whether a CSS media query holds. A change wakes the game.
    pub(crate) fn prefers(query: &str) -> bool;
    /// The colours of the page and of the browser's own bar, as in CSS.
    pub(crate) fn colour(page: &str, bar: &str);
    /// Adds a line to the live region.
    pub(crate) fn announce(line: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub(crate) fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = closeSound)]
    pub(crate) fn close_sound();

    /// The page's address, without parameters.
    pub(crate) fn address() -> String;
    /// Where the browser refuses, the page shows the text under `prompt` for the player to copy.
    pub(crate) fn copy(text: &str, prompt: &str);
    /// Whether the browser has put the latest text on the clipboard since the last call.
    #[wasm_bindgen(js_name = takeCopied)]
    pub(crate) fn take_copied() -> bool;
    /// Where the browser refuses, the page asks for the text under `prompt`.
    #[wasm_bindgen(js_name = requestPaste)]
    pub(crate) fn request_paste(prompt: &str);
    #[wasm_bindgen(js_name = takePasted)]
    pub(crate) fn take_pasted() -> Option<String>;

    pub(crate) fn download(name: &str, bytes: &[u8]);
    /// `kinds` is an input's `accept`, and empty for any file.
    #[wasm_bindgen(js_name = chooseFile)]
    pub(crate) fn choose_file(kinds: &str);
    /// `is_wanted` is asked with a file's name, length and start before the rest is read.
    #[wasm_bindgen(js_name = onFile)]
    pub(crate) fn on_file(is_wanted: JsValue);
    /// A file that was chosen or dropped.
    pub(crate) type ChosenFile;
    #[wasm_bindgen(js_name = takeFile)]
    pub(crate) fn take_file() -> Option<ChosenFile>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(file: &ChosenFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn size(file: &ChosenFile) -> f64;
    /// The first few thousand bytes.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn start(file: &ChosenFile) -> Vec<u8>;
    /// Absent if it was not wanted, or could not be read.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn bytes(file: &ChosenFile) -> Option<Vec<u8>>;
    /// The browser's own `File`.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn file(file: &ChosenFile) -> JsValue;
    /// Asks for many files, or for a folder, which then wait in the page's list.
    #[wasm_bindgen(js_name = chooseManyFiles)]
    pub(crate) fn choose_many_files(as_folder: bool);
    /// The number of files that have joined the list since the last call.
    #[wasm_bindgen(js_name = takeListedCount)]
    pub(crate) fn take_listed_count() -> usize;
    /// The next file of the list, if it has been read.
    #[wasm_bindgen(js_name = takeListedFile)]
    pub(crate) fn take_listed_file() -> Option<ChosenFile>;
    #[wasm_bindgen(js_name = dropListedFiles)]
    pub(crate) fn drop_listed_files();
    /// The browser's own box, which has a phone's keyboard and any input method.
    #[wasm_bindgen(js_name = askText)]
    pub(crate) fn ask_text(question: &str, current: &str) -> Option<String>;

    #[wasm_bindgen(js_name = onWake)]
    pub(crate) fn on_wake(wake: JsValue);
    /// Replaces any earlier request.
    #[wasm_bindgen(js_name = wakeAfter)]
    pub(crate) fn wake_after(millis: Option<f64>);
    /// The milliseconds since the tab was hidden, if it has been since the last call.
    #[wasm_bindgen(js_name = takeTimeHidden)]
    pub(crate) fn take_time_hidden() -> Option<f64>;

    #[wasm_bindgen(js_name = hasStorage)]
    pub(crate) fn has_storage() -> bool;
    /// The characters in all items whose keys start so.
    #[wasm_bindgen(js_name = lengthOfItems)]
    pub(crate) fn length_of_items(prefix: &str) -> usize;
    /// What follows the prefix in each key that starts with it.
    #[wasm_bindgen(js_name = namesOfItems)]
    pub(crate) fn names_of_items(prefix: &str) -> Vec<String>;
    /// Asks the browser never to delete the site's data by itself. Only the first call does anything.
    #[wasm_bindgen(js_name = requestPersistence)]
    pub(crate) fn request_persistence();
    #[wasm_bindgen(js_name = isPersistenceRefused)]
    pub(crate) fn is_persistence_refused() -> bool;
    /// The slot that this tab had before it was reloaded, unless its address has changed.
    #[wasm_bindgen(js_name = ownSlot)]
    pub(crate) fn own_slot() -> Option<String>;
    /// Whether a tab has the slot, as far as this one has last heard.
    #[wasm_bindgen(js_name = isSlotHeld)]
    pub(crate) fn is_slot_held(slot: &str) -> bool;
    /// Holds the slot until it is released or the tab closes.
    #[wasm_bindgen(js_name = holdSlot)]
    pub(crate) fn hold_slot(slot: &str);
    #[wasm_bindgen(js_name = releaseSlot)]
    pub(crate) fn release_slot(slot: &str);
}

// `web/input.js` is the other side of these.
#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    #[wasm_bindgen(js_name = isMac)]
    pub(crate) fn is_mac() -> bool;
    /// How many milliseconds ago each press and release since the last call happened.
    #[wasm_bindgen(js_name = takeEventAges)]
    pub(crate) fn take_event_ages() -> Vec<f64>;
    /// While it is claimed, Android's Back acts as Escape, and does not leave the page.
    #[wasm_bindgen(js_name = claimBack)]
    pub(crate) fn claim_back(claimed: bool);
}

// `web/pictures.js` is the other side of these.
#[wasm_bindgen(raw_module = "./pictures.js")]
extern "C" {
    /// `may_decode` is asked with a picture's width and height, as its header gives them. `wake` follows each picture.
    #[wasm_bindgen(js_name = onPicture)]
    pub(crate) fn on_picture(may_decode: JsValue, wake: &JsValue);
    /// Hands over a file that the page did not know for a picture.
    #[wasm_bindgen(js_name = receivePicture)]
    pub(crate) fn receive_picture(file: JsValue);
    /// A picture that was pasted, chosen, dropped or shared.
    pub(crate) type PagePicture;
    #[wasm_bindgen(js_name = takePicture)]
    pub(crate) fn take_picture() -> Option<PagePicture>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn width(picture: &PagePicture) -> u32;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn height(picture: &PagePicture) -> u32;
    /// Absent if the picture was too large, or could not be decoded.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn rgba(picture: &PagePicture) -> Option<Vec<u8>>;
}

// `web/network.js` is the other side of these.
#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    /// Whether the page has a `<meta>` tag of this name.
    #[wasm_bindgen(js_name = hasTag)]
    pub(crate) fn has_tag(name: &str) -> bool;
    /// Puts a parameter into the page's address, or takes it out.
    #[wasm_bindgen(js_name = setParameter)]
    pub(crate) fn set_parameter(name: &str, value: Option<String>);
    /// `on_answer` gets the status and the body. The status is 0 if nothing answers within `patience` milliseconds.
    pub(crate) fn request(
        method: &str,
        url: &str,
        token: Option<String>,
        body: Option<String>,
        patience: u32,
        on_answer: JsValue,
    );
    /// Returns the socket's number. `on_news` gets `open`, `message` or `close`, and the text of a message.
    #[wasm_bindgen(js_name = openSocket)]
    pub(crate) fn open_socket(url: &str, on_news: JsValue) -> u32;
    #[wasm_bindgen(js_name = sendOnSocket)]
    pub(crate) fn send_on_socket(socket: u32, text: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    pub(crate) fn close_socket(socket: u32);
}

// `web/languages.js` is the other side of this.
#[wasm_bindgen(raw_module = "./languages.js")]
extern "C" {
    /// `on_arrival` gets the messages and the files of a regular and a bold font. After a failure it gets no messages.
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub(crate) fn fetch_language(tag: &str, on_arrival: JsValue);
}

// `web/lettering.js` is the other side of this.
#[wasm_bindgen(raw_module = "./lettering.js")]
extern "C" {
    /// Draws a line of text in the browser's fonts, and returns the opacity of its pixels, row by row. The lengths are
    /// in physical pixels.
    #[wasm_bindgen(js_name = drawText)]
    pub(crate) fn draw_text(text: &str, size: f32, height: u32, baseline: f32) -> Vec<u8>;
}
