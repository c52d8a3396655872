//! A flat head/tail queue.

/// A first-in, first-out queue in one flat array, which can hand out one layer at a time.
///
/// Every operation costs amortised O(1). The array grows with the most items that ever wait at
/// once, not with all that pass through, so a search stays in the cache. An item is cloned as it
/// leaves, which costs nothing for a number or a tuple of them.
///
/// ```
/// use bfs_kit::Queue;
///
/// // The levels of a binary tree whose node `n` has the children `2n` and `2n + 1`.
/// let mut queue = Queue::from_iter([1]);
/// let mut levels = Vec::new();
/// while queue.start_layer() {
///     levels.push(queue.waiting().to_vec());
///     while let Some(node) = queue.pop_in_layer() {
///         for child in [2 * node, 2 * node + 1] {
///             queue.push_if(child <= 5, child);
///         }
///     }
/// }
/// assert_eq!(levels, [vec![1], vec![2, 3], vec![4, 5]]);
/// ```
#[derive(Clone, Debug)]
pub struct Queue<T> {
    slots: Vec<T>,
    head: usize,
    layer_end: usize,
    tail: usize,
}

impl<T: Clone> Queue<T> {
    /// An empty queue. It allocates on the first push.
    pub fn new() -> Self {
        Queue { slots: Vec::new(), head: 0, layer_end: 0, tail: 0 }
    }

    /// Empties the queue and keeps its memory for the next case.
    pub fn clear(&mut self) {
        (self.head, self.layer_end, self.tail) = (0, 0, 0);
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// The items that wait, oldest first. Right after [`start_layer`](Self::start_layer), the layer.
    pub fn waiting(&self) -> &[T] {
        &self.slots[self.head..self.tail]
    }

    /// Adds an item at the tail.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    /// Adds the item if it is `wanted`, without a branch that the processor could mispredict.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        match self.slots.get_mut(self.tail) {
            Some(slot) => *slot = item,
            None => {
                self.slots = recycled(std::mem::take(&mut self.slots), self.head, item);
                self.layer_end = self.layer_end.saturating_sub(self.head);
                (self.head, self.tail) = (0, self.len());
            }
        }
        self.tail += usize::from(wanted);
    }

    /// Takes the oldest item, whatever its layer.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.pop_before(self.tail)
    }

    /// Makes all that waits now the current layer, and tells whether that is anything.
    #[inline]
    pub fn start_layer(&mut self) -> bool {
        self.layer_end = self.tail;
        !self.is_empty()
    }

    /// Takes the oldest item of the current layer. What was pushed since waits for the next.
    #[inline]
    pub fn pop_in_layer(&mut self) -> Option<T> {
        self.pop_before(self.layer_end)
    }

    #[inline]
    fn pop_before(&mut self, end: usize) -> Option<T> {
        (self.head < end).then(|| {
            self.head += 1;
            self.slots[self.head - 1].clone()
        })
    }
}

impl<T: Clone> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone> FromIterator<T> for Queue<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let slots = Vec::from_iter(items);
        Queue { head: 0, layer_end: 0, tail: slots.len(), slots }
    }
}

/// Moves the items from `head` on to the front of a full array, with `item` and ample room behind.
///
/// It takes the array by value: a borrow of the queue would force its indexes out of registers.
#[cold]
#[inline(never)]
fn recycled<T: Clone>(mut slots: Vec<T>, head: usize, item: T) -> Vec<T> {
    let waiting = slots.len() - head;
    (0..waiting).for_each(|index| slots.swap(index, head + index));
    slots.resize(slots.len().max(4 * waiting + 128), item.clone());
    slots[waiting] = item;
    slots
}
