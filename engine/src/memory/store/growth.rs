//! Vectors that grow by an eighth. Doubling would leave up to half of a large store unused.

const DOUBLE_BELOW_BYTES: usize = 1024;

#[inline]
pub(super) fn reserve<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        let step = (items.len() / 8).max(items.len().max(2).min(DOUBLE_BELOW_BYTES / size_of::<T>().max(1)));
        items.reserve_exact(more.max(step));
    }
}

#[inline]
pub(super) fn push<T>(items: &mut Vec<T>, item: T) {
    reserve(items, 1);
    items.push(item);
}

pub(super) fn heap_bytes<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
