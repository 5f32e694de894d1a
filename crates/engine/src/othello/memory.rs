//! Tables that are read at random, where finding the page can cost as much as reading it.

/// In huge pages, where the system gives them only to those who ask.
pub fn large_vec<T>(length: usize, fill: impl FnMut() -> T) -> Vec<T> {
    let mut items = Vec::with_capacity(length);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    items.resize_with(length, fill);
    items
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(place: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = place.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(place).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range is empty or lies within `place`, and this advice changes no contents.
    unsafe {
        libc::madvise(
            start.wrapping_add(skipped).cast(),
            length,
            libc::MADV_HUGEPAGE,
        )
    };
}
