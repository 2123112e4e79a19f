// Appended to a report by report.sh: uses the page, and leaves what it saw in an <output> element.
let errors = 0;
addEventListener('error', () => errors++, true);
const images = [...document.images];
for (const image of images) image.loading = 'eager';
addEventListener('load', () => {
  const zoom = document.querySelector('.zoom img');
  const shows = (x, y) => {
    const [left, top] = [x + zoom.offsetLeft, y + zoom.offsetTop];
    return left >= 0 && left < zoom.parentNode.clientWidth && top >= 0 && top < zoom.parentNode.clientHeight;
  };
  const zoomShowsChange = shows(500, 400) && !shows(10, 10);
  const whole = document.querySelector('.whole img'), box = whole.getBoundingClientRect();
  whole.dispatchEvent(new PointerEvent('pointermove', {clientX: box.left + 2, clientY: box.top + 2}));

  const slider = document.querySelector('.wipe input');
  slider.value = 20;
  slider.dispatchEvent(new Event('input'));

  document.body.appendChild(document.createElement('output')).textContent = JSON.stringify({
    title: document.title,
    heading: encodeURIComponent(document.querySelector('h2').lastChild.textContent),
    images: images.length,
    loaded: images.filter(image => image.naturalWidth === 900).length,
    errors,
    zoomScale: zoom.clientWidth / zoom.naturalWidth,
    zoomShowsChange,
    zoomFollowsPointer: shows(10, 10),
    wipe: getComputedStyle(document.querySelector('.wipe img + img')).clipPath,
  });
});
