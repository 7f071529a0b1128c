// What `npm start` gives `arcade-server --config`.
export default {};
