// MA, the saved row address MA', and the three ways in which the types load R12/R13 (17.4, 20.3).
module crtc_address (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,
  input  logic [13:0] start_address_i,
  input  logic [7:0]  r0_i,
  input  logic [7:0]  r1_i,
  input  logic [6:0]  r4_i,
  input  logic        r5_raised_i,      // from 0, in this character
  input  logic [7:0]  c0_q_i,
  input  logic        line_end_i,
  input  logic        at_r1_i,
  input  logic [6:0]  c4_q_i,
  input  logic [6:0]  c4_d_i,
  input  logic        row_last_i,
  input  logic        row_saves_i,
  input  logic        parity_i,
  input  logic        frame_end_i,
  input  logic        final_line_i,
  input  logic        in_adjust_q_i,
  input  logic        in_adjust_d_i,
  input  logic        end_dodged_i,
  output logic [7:0]  ma_low_d_o,
  output logic [13:0] ma_o
);
  logic [13:0] ma_d, ma_q, ma_row_d, ma_row_q;
  logic reloads_d, reloads_q, saves_fail_d, saves_fail_q;

  logic type1, type2, asic;
  assign type1 = type_i == cpc_pkg::Um6845r;
  assign type2 = type_i == cpc_pkg::Mc6845;
  assign asic  = cpc_pkg::is_asic(type_i);

  always_comb begin
    ma_d         = ma_q + 14'd1;
    ma_row_d     = ma_row_q;
    reloads_d    = reloads_q;
    saves_fail_d = saves_fail_q;

    // With R1=0, type 2 has had its turn as the line began (17.4.3).
    if (at_r1_i && !(type2 && c0_q_i == 8'd0)) begin
      if (type2 && final_line_i) ma_row_d = start_address_i;
      // The ASICs repeat one row through the adjust (11.2.6).
      else if (row_saves_i && !saves_fail_q && !(asic && in_adjust_q_i)) {ma_row_d, reloads_d} = {ma_q, 1'b0};
    end

    if (line_end_i) begin
      if (type1) begin
        // With R1 out of reach, the row's last line is enough to stop the reloads (11.6).
        if (row_last_i && !saves_fail_q && r1_i > r0_i) reloads_d = 1'b0;
        // An RFD starts them on any row. In an even frame, nothing stops them (11.6.1, 13.7.1.2).
        if (r5_raised_i || end_dodged_i) begin
          saves_fail_d = saves_fail_q || !parity_i;
          reloads_d    = saves_fail_d || !row_last_i;
        end
        // Row 0 has them, and so has the adjust's first row if it follows row 0 (11.2.4).
        if (c4_d_i == 7'd0 || (c4_q_i == 7'd0 && r4_i == 7'd0 && in_adjust_d_i)) reloads_d = 1'b1;
        if (frame_end_i) saves_fail_d = 1'b0;
      end else if (frame_end_i) begin
        if (!type2) ma_row_d = start_address_i;
        // With R1=0, type 2's load comes now and can only clear bits (17.4.3).
        else if (r1_i == 8'd0) ma_row_d = ma_row_d & start_address_i;
      end
      ma_d = type1 && reloads_d ? start_address_i : ma_row_d;
    end
  end

  assign ma_low_d_o = ma_d[7:0];
  assign ma_o       = ma_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      ma_q         <= 14'd0;
      ma_row_q     <= 14'd0;
      reloads_q    <= 1'b0;
      saves_fail_q <= 1'b0;
    end else if (char_en_i) begin
      ma_q <= ma_d;
      // These change at no other time, and a simulator can skip them.
      if (at_r1_i || line_end_i) {ma_row_q, reloads_q, saves_fail_q} <= {ma_row_d, reloads_d, saves_fail_d};
    end
  end
endmodule
