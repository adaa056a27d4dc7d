// What online play needs of the page.

const LONGEST_URL = 120;

// The site's relay.json may name a relay, as HOST[:PORT], or as :PORT for the site's own host. Links that this tab
// makes then lead to this page.
export async function onlineArguments() {
    const named = await fetch("relay.json", {cache: "no-cache"}).then((response) => response.json())
        .then((file) => file?.relay, () => "");
    if (!named || typeof named !== "string") return [];
    const page = location.origin + location.pathname;
    return [`--set=online.relay=${named.startsWith(":") ? location.hostname : ""}${named}`,
            ...(page.length <= LONGEST_URL ? [`--set=online.page=${page}`] : [])];
}

// navigator.clipboard is only for HTTPS pages, and this is for all.
export function copyText(text) {
    const supply = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
}
