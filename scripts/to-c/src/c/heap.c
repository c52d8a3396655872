/* The heap, in pieces as in runtime.c. A file gets them without their comments and spare blanks,
   so no string or preprocessor line belongs here.

   A block is named by its address, a multiple of 16. The four bytes before that hold its size, which
   counts them, plus 1 if it is free and 2 if the block below is. A free block holds the next and the
   previous block of its list, and ends with its size. Free blocks merge at once, with each other
   and with the unused memory from `heap_end` up, so freed memory serves any later size. There is a
   list for each class of sizes and a bit for each list, so no step depends on the number of blocks.
   Memory that is reserved but never touched costs nothing natively, so it must not be able to end
   a program here. When the array is used up, the heap goes on in the annex: one large stretch from
   the system, which is addressed from M as the array is. Only from then on is it possible to touch
   more than the limit, so only then are large freed blocks given back. */

/* lists filled highest size_of class_of: */
static U lists[256], highest;
static W filled[4];
static U size_of(U a) { return L(a - 4) & ~15; }
/* Eight classes for each power of two. */
static U class_of(U size) {
    U k = 24 - __builtin_clz(size | 128);
    return k * 8 + (size >> k >> 4);
}

/* wipe: Gives back the whole pages of a large stretch. That makes them
   zeros, and the rest is filled with zeros if that is asked for. */
static RARE void wipe(U a, U n, int zeros) {
    U head = -(size_t)(M + a) & 4095, pages = (n - head) & ~4095;
    if (n >> 17 && map(a + head, pages, 16) + 1 > 1)
        N(a, 0, head), a += head + pages, n -= head + pages;
    if (zeros) N(a, 0, n);
}

/* annex stack_top: Moves the end of the heap into as much as the system gives, of which a quarter
   is for the stack. The second time, the program has run out of memory. The hint keeps the
   addresses within 32 bits of M, and clear of the C library's heap. */
static U stack_top;
static RARE void annex(void) {
    U n = 2000 << 20;
    size_t a;
    while (ceiling || (a = map(0x80000000, n, 0)) + 1 < 2)
        if ((n -= n / 4) < 1 << 20) O();
    a -= (size_t)M;
    if (a > ~n) O();
    L(heap_end - 4) = 0;
    stack_top = (a + n - 16) & ~15;
    ceiling = stack_top - n / 4;
    wipe(array_end = heap_end, P - heap_end - 256, 0);
    heap_end = (a + 31) & ~15;
    /* From now on, every new frame is checked. */
    lowest = ~0U / 2;
}

/* fits: Whether a last block at a may have n bytes. */
static int fits(U a, W n) { return a + n + 65536 <= (ceiling ? ceiling : P); }

/* deeper: Makes room for a frame of a recursive call. If the array has none, the stack goes on in
   the annex, below a frame that is marked -1 and holds the old stack pointer. */
static RARE U deeper(U n) {
    if (P <= sizeof M && room() < n + 65536) {
        if (!ceiling) annex();
        L(stack_top) = ~0U;
        L(stack_top + 4) = P;
        P = stack_top;
    }
    F(P - n);
    return P;
}

/* A: Puts such a frame on the stack. */
static __inline__ __attribute__((always_inline)) void A(U n) {
    U a = P - n;
    if ((S)a < (S)lowest) {
        if (ceiling || a < heap_end + 65536) a = deeper(n);
        else lowest = a;
    }
    P = a;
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
   stretch may be too short, and then the block must fit. */
static U keep(U a, U size, U n) {
    L(a - 4) = n | (L(a - 4) & 2);
    if (a + size == heap_end) {
        heap_end = a + n;
        if (n <= size) return a;
        n = heap_end + 65536;
        /* Wiping what the stack left keeps the heap all zeros from `highest` up. */
        if ((S)n > (S)lowest) N(lowest - 256, 0, n - lowest), lowest = n;
        if (heap_end > highest) highest = heap_end;
    } else if (size > n) release(a + n, size - n);
    else L(a + n - 4) &= ~2;
    return a;
}

/* block_for: The size of the block that holds so many bytes. */
static U block_for(W bytes) {
    if (bytes > 1500 << 20) O();
    return (bytes + 19) & ~15;
}

/* host_allocate: */
static U host_allocate(W bytes) {
    U n = block_for(bytes), c = class_of(n), a = lists[c++], tries = 8;
    /* A block of the same class may be too small. Any of a higher class will do. */
    while (a && size_of(a) < n) a = --tries ? L(a) : 0;
    if (!a) {
        W bits = filled[c / 64] >> c % 64;
        for (tries = c / 64; !bits && ++tries < 4; c = tries * 64) bits = filled[tries];
        if (bits) a = lists[c + __builtin_ctzll(bits)];
    }
    if (a) return keep(a, unlist(a), n);
    while (!fits(heap_end, n)) annex();
    L(heap_end - 4) = 0;
    return keep(heap_end, 0, n);
}

/* host_allocate_zeros: Leaves new pages alone, so a big table costs only the part that is used. */
static U host_allocate_zeros(W bytes) {
    U dirty = highest, a = host_allocate(bytes);
    if (a >= dirty) return a;
    dirty = dirty - a < bytes ? dirty - a : bytes;
    if (ceiling) wipe(a, dirty, 1);
    else N(a, 0, dirty);
    return a;
}

/* host_free: */
static void host_free(U a) {
    U size = size_of(a);
    if (ceiling) wipe(a, size - 4, 0);
    if (L(a - 4) & 2) a -= L(a - 8), size += unlist(a);
    release(a, size);
}

/* host_resize: Grows into the free neighbours if it can, since a copy needs room for both blocks. */
static U host_resize(U a, W bytes) {
    U n = block_for(bytes), size = size_of(a), used = size - 4, b = L(a - 4) & 2 ? L(a - 8) : 0;
    int is_last = a + size == heap_end;
    if (size < n && !is_last && L(a + size - 4) & 1) size += unlist(a + size);
    is_last &= fits(a - b, n);
    if (size < n && b && (is_last || size + b >= n)) {
        size += unlist(a - b);
        C(a - b, a, used);
        a -= b;
    }
    if (is_last || size >= n) return keep(a, size, n);
    keep(a, size, size);
    b = host_allocate(bytes);
    /* A piece at a time, so that a large block is never held twice. */
    for (n = 0; ceiling && used - n > 1 << 20; n += 1 << 20)
        C(b + n, a + n, 1 << 20), wipe(a + n, 1 << 20, 0);
    C(b + n, a + n, used - n);
    host_free(a);
    return b;
}
