/* The heap, in pieces as in runtime.c. A file gets them without their comments and spare blanks,
   so no string or preprocessor line belongs here.

   A block is named by its address, a multiple of 16. The four bytes before that hold its size, which
   counts them, plus 1 if it is free and 2 if the block below is. A free block holds the next and the
   previous block of its list, and ends with its size. Free blocks merge at once, with each other
   and with the unused memory from `heap_end` up, so freed memory serves any later size. There is a
   list for each class of sizes and a bit for each list, so no step depends on the number of blocks. */

/* lists filled highest size_of class_of: */
static U lists[192], highest;
static W filled[3];
static U size_of(U a) { return L(a - 4) & ~15; }
/* Eight classes for each power of two. */
static U class_of(U size) {
    U k = 24 - __builtin_clz(size | 128);
    return k * 8 + (size >> k >> 4);
}

/* unlist: Takes a free block out of its list, and gives its size. */
static U unlist(U a) {
    U size = size_of(a), c = class_of(size), next = L(a), before = L(a + 4);
    if (before) L(before) = next;
    else if (!(lists[c] = next)) filled[c / 64] ^= 1ULL << c % 64;
    if (next) L(next + 4) = before;
    return size;
}

/* release: Frees a stretch that has no free block below it. */
static void release(U a, U size) {
    U c;
    if (a + size == heap_end) { heap_end = a; return; }
    if (L(a + size - 4) & 1) size += unlist(a + size);
    L(a - 4) = size | 1;
    L(a + size - 8) = size;
    L(a + size - 4) |= 2;
    c = class_of(size);
    L(a + 4) = 0;
    if ((L(a) = lists[c])) L(L(a) + 4) = a;
    lists[c] = a;
    filled[c / 64] |= 1ULL << c % 64;
}

/* keep: Makes a block of n bytes from an unlisted stretch, and frees the rest. Only the last
   stretch may be too short. */
static U keep(U a, U size, U n) {
    L(a - 4) = n | (L(a - 4) & 2);
    if (a + size == heap_end) {
        heap_end = a + n;
        n = heap_end + 256;
        if (n > P) O();
        /* Wiping what the stack left keeps the heap all zeros from `highest` up. */
        if (n > lowest) N(lowest - 256, 0, n - lowest), lowest = n;
        if (heap_end > highest) highest = heap_end;
    } else if (size > n) release(a + n, size - n);
    else L(a + n - 4) &= ~2;
    return a;
}

/* block_for: The size of the block that holds so many bytes. */
static U block_for(W bytes) {
    if (bytes > sizeof M) O();
    return (bytes + 19) & ~15;
}

/* host_allocate: */
static U host_allocate(W bytes) {
    U n = block_for(bytes), c = class_of(n), a = lists[c++], tries = 8;
    /* A block of the same class may be too small. Any of a higher class will do. */
    while (a && size_of(a) < n) a = --tries ? L(a) : 0;
    for (; !a && c < 192; c = (c | 63) + 1) {
        W bits = filled[c / 64] >> c % 64;
        if (bits) a = lists[c + __builtin_ctzll(bits)];
    }
    if (a) return keep(a, unlist(a), n);
    L(heap_end - 4) = 0;
    return keep(heap_end, 0, n);
}

/* host_allocate_zeros: Leaves new pages alone, so a big table costs only the part that is used. */
static U host_allocate_zeros(W bytes) {
    U dirty = highest, a = host_allocate(bytes);
    if (a < dirty) N(a, 0, dirty - a < bytes ? dirty - a : bytes);
    return a;
}

/* host_free: */
static void host_free(U a) {
    U size = size_of(a);
    if (L(a - 4) & 2) a -= L(a - 8), size += unlist(a);
    release(a, size);
}

/* host_resize: Grows into the free neighbours if it can, since a copy needs room for both blocks. */
static U host_resize(U a, W bytes) {
    U n = block_for(bytes), size = size_of(a), used = size - 4, b;
    int is_last = a + size == heap_end;
    if (size < n && !is_last && L(a + size - 4) & 1) size += unlist(a + size);
    if (size < n && L(a - 4) & 2 && (is_last || size + L(a - 8) >= n)) {
        b = a - L(a - 8);
        size += unlist(b);
        C(b, a, used);
        a = b;
    }
    if (is_last || size >= n) return keep(a, size, n);
    keep(a, size, size);
    b = host_allocate(bytes);
    C(b, a, used);
    host_free(a);
    return b;
}
