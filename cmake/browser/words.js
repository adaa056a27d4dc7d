// Every text that the page's scripts show to a player passes through here, as a whole sentence or label.

// Fills each %s, or each of %1$s, %2$s and so on, with a value.
export function tr(english, ...values) {
    let next = 0;
    return english.replace(/%(?:(\d)\$)?s/g, (_, place) => values[place ? place - 1 : next++]);
}
