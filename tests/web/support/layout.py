"""The screens that the page must fit, and a script that finds where it does not."""

SIZES = [(320, 454), (360, 640), (390, 750), (568, 270), (750, 340), (768, 960), (1024, 700)]
FAULTS = """() => {
    const faults = [];
    const seen = (selector) => [...document.querySelectorAll(selector)]
        .filter((it) => it.checkVisibility() && !it.matches(".unseen"));
    const name = (it) => it.ariaLabel || it.textContent || it.value || it.className;
    for (const it of seen("button, input, select")) {
        const { width, height } = it.getBoundingClientRect();
        if (Math.min(width, height) < 43.9) faults.push(`small: ${name(it)}`);
    }
    const holders = "input, .banner, .banner span, .news, .asking, .seats, .seats li, .explained, h1";
    for (const it of seen(`button:not(.candidates *), ${holders}`)) {
        const spills = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2;
        if (spills && !it.matches(".page .seats, .peek")) faults.push(`spills: ${name(it)}`);
    }
    for (const it of seen(".table .card")) {
        const card = it.getBoundingClientRect();
        const { left, right } = it.closest("li, .peek, .table").getBoundingClientRect();
        const isAstray = card.left < left - 2 || card.right > right + 2;
        if (isAstray || card.width < 12) faults.push(`card: ${it.textContent}`);
    }
    const parts = seen(
        `.table :is(button:not(.short .candidates *), input, h1, h2, .stakes, .pot, .boards, .banner, .news,
            .caption, .asking, .sitter, .spot > *, .chances, .winnings, .score, .last-hand, .finish,
            li:not(.places *))`);
    for (const it of seen(".plate b")) {
        if (it.scrollWidth > it.parentNode.clientWidth) faults.push(`cut: ${name(it)}`);
    }
    const boxes = parts.map((it) => it.getBoundingClientRect());
    boxes.forEach((a, index) => {
        const it = name(parts[index]);
        const off = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
        if (off) faults.push(`off: ${it}`);
        boxes.slice(0, index).forEach((b, other) => {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) faults.push(`overlap: ${it} and ${name(parts[other])}`);
        });
    });
    return faults;
}"""
