//! Bytes into a game: the limits, gzip, and telling the formats apart.

use std::io::Read;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::error::{LogError, LogErrorKind};
use crate::game::{Format, Game};
use crate::replay::replay;
use crate::text::printable;
use crate::{mjai, tenhou};

/// The largest log that is read, both as it is given and unpacked: 16 MiB. A game is about 70 KB of mjai.
pub const MOST_BYTES: usize = 16 << 20;
/// How deep a log's lists and objects may nest. The formats need 5.
const MOST_NESTING: usize = 32;

const GZIP: &[u8] = b"\x1f\x8b";

impl Game {
    /// Reads one game: an mjai log or Tenhou's JSON, plain or gzipped, told apart by their content.
    pub fn read(bytes: &[u8]) -> Result<Game, LogError> {
        if bytes.len() > MOST_BYTES {
            return Err(too_large("is"));
        }
        if bytes.starts_with(GZIP) { read_text(&unpack(bytes)?) } else { read_text(bytes) }
    }

    /// As [`read`](Game::read). It stops reading once the source is known to be too large.
    pub fn from_reader(source: impl Read) -> Result<Game, LogError> {
        Game::read(&up_to_the_limit(source).map_err(|error| LogError::new(LogErrorKind::Io, error.to_string()))?)
    }
}

/// At most one byte more than [`MOST_BYTES`].
fn up_to_the_limit(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn too_large(verb: &str) -> LogError {
    LogError::new(
        LogErrorKind::Limit,
        format!("the log {verb} more than {} MiB, which no game needs", MOST_BYTES >> 20),
    )
}

#[cfg(feature = "gzip")]
fn unpack(bytes: &[u8]) -> Result<Vec<u8>, LogError> {
    match up_to_the_limit(flate2::bufread::MultiGzDecoder::new(bytes)) {
        Ok(bytes) if bytes.len() > MOST_BYTES => Err(too_large("unpacks to")),
        Ok(bytes) => Ok(bytes),
        Err(_) => Err(LogError::damaged("the gzip data is damaged or cut short")),
    }
}

#[cfg(not(feature = "gzip"))]
fn unpack(_: &[u8]) -> Result<Vec<u8>, LogError> {
    Err(LogError::new(
        LogErrorKind::Unsupported,
        "a gzipped log, but this build reads only plain ones: unpack it first",
    ))
}

fn read_text(bytes: &[u8]) -> Result<Game, LogError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Some(other) = other_format(bytes.trim_ascii_start()) {
        let message = format!("{other}: only mjai logs and Tenhou's JSON (tenhou.net/6) are read");
        return Err(LogError::new(LogErrorKind::Unsupported, message));
    }
    let text = std::str::from_utf8(bytes).map_err(|error| {
        LogError::damaged("the text is not UTF-8").on_line(Some(line_of(bytes, error.valid_up_to())))
    })?;
    check_nesting(bytes)?;
    let format = format_of(text)?;
    let (names, records) = match format {
        Format::Mjai => mjai::read(text)?,
        Format::Tenhou => tenhou::read(text)?,
    };
    if records.is_empty() {
        return Err(LogError::damaged("the log has no round"));
    }
    let rounds = records.iter().enumerate().map(|(index, record)| replay(index, record)).collect::<Result<_, _>>()?;
    let names = std::array::from_fn(|player| names.get(player).map_or(String::new(), |name| printable(name)));
    Ok(Game { format, names, rounds })
}

/// What these bytes are, if they do not start as a JSON object.
fn other_format(start: &[u8]) -> Option<&'static str> {
    let known: [(&[u8], &str); 8] = [
        (b"<mjlog", "Tenhou's XML (mjlog)"),
        (b"<", "XML, such as Tenhou's mjlog, or HTML"),
        (b"[", "a JSON list, where mjai has one event a line"),
        (b"http", "a link, not the log that it leads to"),
        (b"PK", "a zip archive"),
        (GZIP, "gzip inside gzip"),
        (b"\xff\xfe", "UTF-16 text, not UTF-8"),
        (b"\xfe\xff", "UTF-16 text, not UTF-8"),
    ];
    match start {
        [b'{', ..] => None,
        [] => Some("an empty file"),
        _ => Some(known.iter().find(|(sign, _)| start.starts_with(sign)).map_or("an unknown format", |known| known.1)),
    }
}

fn line_of(bytes: &[u8], place: usize) -> usize {
    1 + bytes[..place].iter().filter(|&&byte| byte == b'\n').count()
}

fn check_nesting(bytes: &[u8]) -> Result<(), LogError> {
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    for (place, &byte) in bytes.iter().enumerate() {
        match byte {
            // No string spans lines, so one lost quote does not turn the rest of the log inside out.
            b'\n' => (in_string, is_escaped) = (false, false),
            _ if is_escaped => is_escaped = false,
            b'"' => in_string = !in_string,
            b'\\' => is_escaped = in_string,
            _ if in_string => {}
            b'[' | b'{' if depth == MOST_NESTING => {
                let message = format!("the JSON nests more than {MOST_NESTING} deep, which no log needs");
                return Err(LogError::new(LogErrorKind::Limit, message).on_line(Some(line_of(bytes, place))));
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// By the first object's fields.
fn format_of(text: &str) -> Result<Format, LogError> {
    #[derive(Deserialize)]
    struct Fields {
        log: Option<IgnoredAny>,
        r#type: Option<IgnoredAny>,
    }
    match Fields::deserialize(&mut serde_json::Deserializer::from_str(text)) {
        Ok(Fields { r#type: Some(_), .. }) => Ok(Format::Mjai),
        Ok(Fields { log: Some(_), .. }) => Ok(Format::Tenhou),
        Ok(_) => {
            Err(LogError::new(LogErrorKind::Unsupported, "JSON with neither Tenhou's \"log\" nor mjai's \"type\""))
        }
        Err(error) => Err(LogError::bad_json(&error)),
    }
}
