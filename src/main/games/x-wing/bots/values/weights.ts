export const DANGER = {"jam":0.7,"escort":0.38,"cover":1.6,"pursuit":1.1,"unseen":0.02,"turret":0.77,"margin":0.27,"spread":0.82,"strays":0.043,"shelter":0.63,"lastShot":2.1,"blocked":0.92,"lasts":0.49,"rejoins":0.64,"rejoiner":0.58,"fires":0.97,"crowding":0.61,"unpursued":0.2,"spare":0.032};
export const RUN = {"base":0.049,"danger":1.7,"floor":0.11,"ships":0.26};
export const FIGHT = { lead: 2, delay: 0.5, wear: 0.7, rounds: 6, slope: 2 };
