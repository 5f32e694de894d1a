//! A release is cut into parts, each of which is fetched when it is first needed.

use futures::future::LocalBoxFuture;

/// Fetches a part, and gives what that holds. `None` if it doesn't come.
pub type Load<T> = fn() -> LocalBoxFuture<'static, Option<T>>;

/// The [`Load`] of a value whose code, with all that only it needs, is in the named part. Each use has a name of its own too.
///
/// A game's first part is named after its page, and its others `<page>_friend`, `<page>_live` and `<page>_more`: see `static/parts.js`.
/// `<page>_later` has what its first screen can be drawn without.
macro_rules! in_part {
    ($part:ident, $name:ident: $Type:ty = $value:expr) => {{
        #[allow(unsafe_code, reason = "the split's own glue")]
        fn load() -> futures::future::LocalBoxFuture<'static, Option<$Type>> {
            #[cfg_attr(split, wasm_split_helpers::wasm_split($part, fallible))]
            fn $name() -> Result<$Type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }
            #[cfg(not(split))]
            let $name = async || $name();
            Box::pin(async move { $name().await.ok() })
        }
        load
    }};
}
pub(crate) use in_part;
