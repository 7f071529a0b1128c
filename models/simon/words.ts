/**
 * Each is 8 to 14 moves long. The four groups open with dot-dash, dash-dot, dot-dot and dash-dash,
 * so that neither pad is a better guess at the start.
 */
export const WORDS = `
acorn amuse angel awake award echo enjoy jam jig joy jest joke jump jade jewel lake lamb
lark leaf leap lime lion love luck lemon light pal park paw pear pine pink play pond pup
peace petal pasta piano rain ride river rose robin warm wave whale wing wish wow

bay bean bell best bike bird boat bun bake band cake calm camp cub cute cave cream cheer
dawn deer dog dove dream duck duet dance daisy key kind king kiss kiwi kitten nap nice
noble nectar nifty thank tiger train treat trust tulip tango tasty teddy yes yay yum

eager eagle earth easy elf epic fair farm fern fig fine fish flag fly fox free fun feast
fawn frog heart hero hike hill home honey hope hug harp haven idea iris ivy safe sail sand
seal shine sing sky smile snow song star sun swan sweet swim super summer

game gift glad glee glow goal goat gold good grin grand grape great green grow garden
goose genie gentle grace magic mango melon merry milk mirth moon music maple medal meow
mitten moose mouse movie meadow oak ocean okay olive otter owl oasis orbit orange toast
toy zest zoo zoom`
  .toUpperCase()
  .trim()
  .split(/\s+/);
