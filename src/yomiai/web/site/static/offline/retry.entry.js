// The page that stands in for one that did not come.

const retry = () => location.reload();
document.getElementById("retry")?.addEventListener("click", retry);
addEventListener("online", retry);
